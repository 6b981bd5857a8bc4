<tileset source="../loops/climbing.tsx"/>
