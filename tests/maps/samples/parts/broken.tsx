<tileset name="cut">
 <tile id="0" type="solid">
</tileset>
