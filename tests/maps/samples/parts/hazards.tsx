<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE tileset SYSTEM "absent.dtd">
<tileset name="hazards" tilewidth="16" tileheight="16" tilecount="2" objectalignment="center">
 <image source="absent.png" width="32" height="16"/>
 <tile id="7" class="One_Way"/>
 <tile id="0" type="water">
  <objectgroup><object id="1" type="fox" x="0" y="0"/></objectgroup>
 </tile>
 <tile id="1" type="plate">
  <properties>
   <property name="hens" type="int" value="2"/>
   <property name="latch" type="bool" value="false"/>
   <property name="target" type="object" value="0"/>
  </properties>
 </tile>
</tileset>
