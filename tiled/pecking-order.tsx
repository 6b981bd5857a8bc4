<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="pecking-order" tilewidth="32" tileheight="32" tilecount="36" columns="12">
 <image source="pecking-order.png" width="384" height="96"/>
 <tile id="0" type="solid"/>
 <tile id="1" type="one-way"/>
 <tile id="2" type="spikes"/>
 <tile id="3" type="water"/>
 <tile id="4" type="corn"/>
 <tile id="5" type="cracked"/>
 <tile id="6" type="stone"/>
 <tile id="7" type="crumbling"/>
 <tile id="12" type="leader">
  <properties>
   <property name="followers" type="int" value="0"/>
   <property name="boost" type="float" value="1"/>
  </properties>
 </tile>
 <tile id="13" type="hen">
  <properties>
   <property name="count" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="14" type="owlet"/>
 <tile id="15" type="coop"/>
 <tile id="16" type="checkpoint"/>
 <tile id="17" type="sign">
  <properties>
   <property name="text" value=""/>
  </properties>
 </tile>
 <tile id="18" type="grain"/>
 <tile id="19" type="plate">
  <properties>
   <property name="hens" type="int" value="1"/>
   <property name="target" type="object" value="0"/>
   <property name="latch" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="20" type="door"/>
 <tile id="21" type="platform">
  <properties>
   <property name="to" type="object" value="0"/>
   <property name="speed" type="float" value="3"/>
  </properties>
 </tile>
 <tile id="22" type="perch">
  <properties>
   <property name="target" type="object" value="0"/>
  </properties>
 </tile>
 <tile id="23" type="bell">
  <properties>
   <property name="target" type="object" value="0"/>
  </properties>
 </tile>
 <tile id="24" type="splitter">
  <properties>
   <property name="to" type="object" value="0"/>
  </properties>
 </tile>
 <tile id="25" type="spring"/>
 <tile id="26" type="fan"/>
 <tile id="27" type="fox"/>
 <tile id="28" type="hawk"/>
 <tile id="30" type="airship">
  <properties>
   <property name="to" type="object" value="0"/>
   <property name="speed" type="float" value="5"/>
   <property name="target" type="object" value="0"/>
  </properties>
 </tile>
 <tile id="31" type="great_hawk">
  <properties>
   <property name="lives" type="int" value="4"/>
   <property name="target" type="object" value="0"/>
  </properties>
 </tile>
 <tile id="32" type="machine">
  <properties>
   <property name="to" type="object" value="0"/>
   <property name="lives" type="int" value="3"/>
   <property name="target" type="object" value="0"/>
  </properties>
 </tile>
 <tile id="29" type="team">
  <properties>
   <property name="team" type="int" value="0"/>
   <property name="count" type="int" value="1"/>
   <property name="player" type="bool" value="false"/>
  </properties>
 </tile>
</tileset>
