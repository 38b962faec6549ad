<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="table_ground" tilewidth="128" tileheight="128" tilecount="18" columns="6">
 <image source="table_ground.png" width="768" height="384" />
</tileset>
