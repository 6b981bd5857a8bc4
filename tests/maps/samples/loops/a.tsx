<tileset source="b.tsj"/>
