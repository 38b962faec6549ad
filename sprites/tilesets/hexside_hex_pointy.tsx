<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="hexside_hex_pointy" tilewidth="112" tileheight="128" tilecount="36" columns="6">
 <image source="hexside_hex_pointy.png" width="672" height="768" />
 <tile id="0">
  <properties>
   <property name="scenery" value="grass" />
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="scenery" value="meadow" />
   <property name="terrain" value="meadow" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="scenery" value="tall_grass" />
   <property name="terrain" value="tall_grass" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="scenery" value="heather" />
   <property name="terrain" value="heather" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="scenery" value="brambles" />
   <property name="terrain" value="brambles" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="scenery" value="woods" />
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="scenery" value="pines" />
   <property name="terrain" value="woods" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="scenery" value="hedge" />
   <property name="terrain" value="hedge" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="scenery" value="path" />
   <property name="terrain" value="path" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="scenery" value="sand" />
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="scenery" value="soil" />
   <property name="terrain" value="soil" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="scenery" value="crops" />
   <property name="terrain" value="crops" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="scenery" value="mud" />
   <property name="terrain" value="mud" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="scenery" value="marsh" />
   <property name="terrain" value="marsh" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="scenery" value="scree" />
   <property name="terrain" value="scree" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="scenery" value="rock" />
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="scenery" value="water" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="scenery" value="ford" />
   <property name="terrain" value="ford" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="scenery" value="bridge" />
   <property name="terrain" value="bridge" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="scenery" value="sea" />
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="scenery" value="shoals" />
   <property name="terrain" value="shoals" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="scenery" value="burrow" />
   <property name="terrain" value="burrow" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="scenery" value="town" />
   <property name="terrain" value="town" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="scenery" value="wall" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="scenery" value="floor" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="scenery" value="bedrock" />
   <property name="terrain" value="rock" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="scenery" value="rubble" />
   <property name="terrain" value="rubble" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="scenery" value="pit" />
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="scenery" value="pillar" />
   <property name="terrain" value="pillar" />
  </properties>
 </tile>
 <tile id="29" type="height">
  <properties>
   <property name="elevation" type="int" value="1" />
   <property name="scenery" value="height" />
  </properties>
 </tile>
 <tile id="30" type="height">
  <properties>
   <property name="elevation" type="int" value="2" />
   <property name="scenery" value="height" />
  </properties>
 </tile>
 <tile id="31" type="height">
  <properties>
   <property name="elevation" type="int" value="3" />
   <property name="scenery" value="height" />
  </properties>
 </tile>
 <tile id="32" type="height">
  <properties>
   <property name="elevation" type="int" value="4" />
   <property name="scenery" value="height" />
  </properties>
 </tile>
 <tile id="33" type="height">
  <properties>
   <property name="elevation" type="int" value="5" />
   <property name="scenery" value="height" />
  </properties>
 </tile>
 <tile id="34" type="height">
  <properties>
   <property name="elevation" type="int" value="-1" />
   <property name="scenery" value="height" />
  </properties>
 </tile>
 <tile id="35" type="height">
  <properties>
   <property name="elevation" type="int" value="-2" />
   <property name="scenery" value="height" />
  </properties>
 </tile>
</tileset>
