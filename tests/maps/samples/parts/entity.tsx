<!DOCTYPE tileset [<!ENTITY kind SYSTEM "blocks.tsj">]>
<tileset name="x">&kind;</tileset>
