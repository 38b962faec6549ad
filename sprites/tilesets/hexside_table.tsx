<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="hexside_table" tilewidth="320" tileheight="320" tilecount="88" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image width="120" height="112" source="table/lane_1.png" />
 </tile>
 <tile id="1">
  <image width="120" height="112" source="table/lane_2.png" />
 </tile>
 <tile id="2">
  <image width="120" height="112" source="table/lane_3.png" />
 </tile>
 <tile id="3">
  <image width="120" height="112" source="table/lane_4.png" />
 </tile>
 <tile id="4">
  <image width="120" height="112" source="table/lane_5.png" />
 </tile>
 <tile id="5">
  <image width="200" height="200" source="table/lane_bend.png" />
 </tile>
 <tile id="6">
  <image width="200" height="200" source="table/lane_junction.png" />
 </tile>
 <tile id="7">
  <image width="320" height="320" source="table/lush_1.png" />
 </tile>
 <tile id="8">
  <image width="320" height="320" source="table/lush_2.png" />
 </tile>
 <tile id="9">
  <image width="320" height="320" source="table/dry_1.png" />
 </tile>
 <tile id="10">
  <image width="320" height="320" source="table/dry_2.png" />
 </tile>
 <tile id="11">
  <image width="320" height="320" source="table/leaf_litter.png" />
 </tile>
 <tile id="12">
  <image width="128" height="128" source="table/mud_1.png" />
 </tile>
 <tile id="13">
  <image width="128" height="128" source="table/mud_2.png" />
 </tile>
 <tile id="14">
  <image width="112" height="48" source="table/footpath_1.png" />
 </tile>
 <tile id="15">
  <image width="112" height="48" source="table/footpath_2.png" />
 </tile>
 <tile id="16">
  <image width="112" height="48" source="table/footpath_3.png" />
 </tile>
 <tile id="17">
  <image width="160" height="104" source="table/verge_1.png" />
 </tile>
 <tile id="18">
  <image width="160" height="104" source="table/verge_2.png" />
 </tile>
 <tile id="19">
  <image width="160" height="104" source="table/verge_3.png" />
 </tile>
 <tile id="20">
  <image width="80" height="80" source="table/tufts_1.png" />
 </tile>
 <tile id="21">
  <image width="80" height="80" source="table/tufts_2.png" />
 </tile>
 <tile id="22">
  <image width="80" height="80" source="table/tufts_3.png" />
 </tile>
 <tile id="23">
  <image width="80" height="80" source="table/daisies.png" />
 </tile>
 <tile id="24">
  <image width="80" height="80" source="table/buttercups.png" />
 </tile>
 <tile id="25">
  <image width="56" height="56" source="table/stones_1.png" />
 </tile>
 <tile id="26">
  <image width="56" height="56" source="table/stones_2.png" />
 </tile>
 <tile id="27" type="impassable">
  <image width="200" height="156" source="table/pond.png" />
  <objectgroup draworder="index">
   <object id="1" x="100" y="78">
    <polygon points="70,0 64.67,18.37 49.5,33.94 26.79,44.35 0,48 -26.79,44.35 -49.5,33.94 -64.67,18.37 -70,0 -64.67,-18.37 -49.5,-33.94 -26.79,-44.35 0,-48 26.79,-44.35 49.5,-33.94 64.67,-18.37" />
   </object>
  </objectgroup>
 </tile>
 <tile id="28" type="obstacle">
  <properties>
   <property name="soft_cover" type="bool" value="true" />
  </properties>
  <image width="168" height="88" source="table/hedge_across_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="84" y="44">
    <polyline points="-40,0 40,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="29" type="obstacle">
  <properties>
   <property name="soft_cover" type="bool" value="true" />
  </properties>
  <image width="168" height="88" source="table/hedge_across_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="84" y="44">
    <polyline points="-40,0 40,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="30" type="obstacle">
  <properties>
   <property name="soft_cover" type="bool" value="true" />
  </properties>
  <image width="168" height="88" source="table/hedge_across_3.png" />
  <objectgroup draworder="index">
   <object id="1" x="84" y="44">
    <polyline points="-40,0 40,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="31" type="obstacle">
  <properties>
   <property name="soft_cover" type="bool" value="true" />
  </properties>
  <image width="168" height="88" source="table/hedge_across_4.png" />
  <objectgroup draworder="index">
   <object id="1" x="84" y="44">
    <polyline points="-40,0 40,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="32" type="obstacle">
  <properties>
   <property name="soft_cover" type="bool" value="true" />
  </properties>
  <image width="88" height="168" source="table/hedge_down_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="44" y="84">
    <polyline points="0,-40 0,40" />
   </object>
  </objectgroup>
 </tile>
 <tile id="33" type="obstacle">
  <properties>
   <property name="soft_cover" type="bool" value="true" />
  </properties>
  <image width="88" height="168" source="table/hedge_down_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="44" y="84">
    <polyline points="0,-40 0,40" />
   </object>
  </objectgroup>
 </tile>
 <tile id="34" type="obstacle">
  <properties>
   <property name="soft_cover" type="bool" value="true" />
  </properties>
  <image width="88" height="168" source="table/hedge_down_3.png" />
  <objectgroup draworder="index">
   <object id="1" x="44" y="84">
    <polyline points="0,-40 0,40" />
   </object>
  </objectgroup>
 </tile>
 <tile id="35" type="obstacle">
  <properties>
   <property name="soft_cover" type="bool" value="true" />
  </properties>
  <image width="88" height="168" source="table/hedge_down_4.png" />
  <objectgroup draworder="index">
   <object id="1" x="44" y="84">
    <polyline points="0,-40 0,40" />
   </object>
  </objectgroup>
 </tile>
 <tile id="36" type="obstacle">
  <properties>
   <property name="soft_cover" type="bool" value="true" />
   <property name="blocks_sight" type="bool" value="true" />
  </properties>
  <image width="168" height="112" source="table/tall_hedge_across_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="84" y="56">
    <polyline points="-40,0 40,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="37" type="obstacle">
  <properties>
   <property name="soft_cover" type="bool" value="true" />
   <property name="blocks_sight" type="bool" value="true" />
  </properties>
  <image width="168" height="112" source="table/tall_hedge_across_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="84" y="56">
    <polyline points="-40,0 40,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="38" type="obstacle">
  <properties>
   <property name="soft_cover" type="bool" value="true" />
   <property name="blocks_sight" type="bool" value="true" />
  </properties>
  <image width="168" height="112" source="table/tall_hedge_across_3.png" />
  <objectgroup draworder="index">
   <object id="1" x="84" y="56">
    <polyline points="-40,0 40,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="39" type="obstacle">
  <properties>
   <property name="soft_cover" type="bool" value="true" />
   <property name="blocks_sight" type="bool" value="true" />
  </properties>
  <image width="168" height="112" source="table/tall_hedge_across_4.png" />
  <objectgroup draworder="index">
   <object id="1" x="84" y="56">
    <polyline points="-40,0 40,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="40" type="obstacle">
  <properties>
   <property name="soft_cover" type="bool" value="true" />
   <property name="blocks_sight" type="bool" value="true" />
  </properties>
  <image width="112" height="168" source="table/tall_hedge_down_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="56" y="84">
    <polyline points="0,-40 0,40" />
   </object>
  </objectgroup>
 </tile>
 <tile id="41" type="obstacle">
  <properties>
   <property name="soft_cover" type="bool" value="true" />
   <property name="blocks_sight" type="bool" value="true" />
  </properties>
  <image width="112" height="168" source="table/tall_hedge_down_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="56" y="84">
    <polyline points="0,-40 0,40" />
   </object>
  </objectgroup>
 </tile>
 <tile id="42" type="obstacle">
  <properties>
   <property name="soft_cover" type="bool" value="true" />
   <property name="blocks_sight" type="bool" value="true" />
  </properties>
  <image width="112" height="168" source="table/tall_hedge_down_3.png" />
  <objectgroup draworder="index">
   <object id="1" x="56" y="84">
    <polyline points="0,-40 0,40" />
   </object>
  </objectgroup>
 </tile>
 <tile id="43" type="obstacle">
  <properties>
   <property name="soft_cover" type="bool" value="true" />
   <property name="blocks_sight" type="bool" value="true" />
  </properties>
  <image width="112" height="168" source="table/tall_hedge_down_4.png" />
  <objectgroup draworder="index">
   <object id="1" x="56" y="84">
    <polyline points="0,-40 0,40" />
   </object>
  </objectgroup>
 </tile>
 <tile id="44" type="obstacle">
  <properties>
   <property name="hard_cover" type="bool" value="true" />
  </properties>
  <image width="96" height="48" source="table/wall_across_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="48" y="24">
    <polyline points="-32,0 32,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="45" type="obstacle">
  <properties>
   <property name="hard_cover" type="bool" value="true" />
  </properties>
  <image width="96" height="48" source="table/wall_across_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="48" y="24">
    <polyline points="-32,0 32,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="46" type="obstacle">
  <properties>
   <property name="hard_cover" type="bool" value="true" />
  </properties>
  <image width="96" height="48" source="table/wall_across_3.png" />
  <objectgroup draworder="index">
   <object id="1" x="48" y="24">
    <polyline points="-32,0 32,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="47" type="obstacle">
  <properties>
   <property name="hard_cover" type="bool" value="true" />
  </properties>
  <image width="96" height="48" source="table/wall_across_4.png" />
  <objectgroup draworder="index">
   <object id="1" x="48" y="24">
    <polyline points="-32,0 32,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="48" type="obstacle">
  <properties>
   <property name="hard_cover" type="bool" value="true" />
  </properties>
  <image width="48" height="96" source="table/wall_down_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="24" y="48">
    <polyline points="0,-32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="49" type="obstacle">
  <properties>
   <property name="hard_cover" type="bool" value="true" />
  </properties>
  <image width="48" height="96" source="table/wall_down_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="24" y="48">
    <polyline points="0,-32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="50" type="obstacle">
  <properties>
   <property name="hard_cover" type="bool" value="true" />
  </properties>
  <image width="48" height="96" source="table/wall_down_3.png" />
  <objectgroup draworder="index">
   <object id="1" x="24" y="48">
    <polyline points="0,-32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="51" type="obstacle">
  <properties>
   <property name="hard_cover" type="bool" value="true" />
  </properties>
  <image width="48" height="96" source="table/wall_down_4.png" />
  <objectgroup draworder="index">
   <object id="1" x="24" y="48">
    <polyline points="0,-32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="52" type="obstacle">
  <image width="128" height="64" source="table/wire_across_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="64" y="32">
    <polyline points="-40,0 40,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="53" type="obstacle">
  <image width="128" height="64" source="table/wire_across_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="64" y="32">
    <polyline points="-40,0 40,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="54" type="obstacle">
  <image width="128" height="64" source="table/wire_across_3.png" />
  <objectgroup draworder="index">
   <object id="1" x="64" y="32">
    <polyline points="-40,0 40,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="55" type="obstacle">
  <image width="128" height="64" source="table/wire_across_4.png" />
  <objectgroup draworder="index">
   <object id="1" x="64" y="32">
    <polyline points="-40,0 40,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="56" type="obstacle">
  <image width="64" height="128" source="table/wire_down_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="32" y="64">
    <polyline points="0,-40 0,40" />
   </object>
  </objectgroup>
 </tile>
 <tile id="57" type="obstacle">
  <image width="64" height="128" source="table/wire_down_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="32" y="64">
    <polyline points="0,-40 0,40" />
   </object>
  </objectgroup>
 </tile>
 <tile id="58" type="obstacle">
  <image width="64" height="128" source="table/wire_down_3.png" />
  <objectgroup draworder="index">
   <object id="1" x="32" y="64">
    <polyline points="0,-40 0,40" />
   </object>
  </objectgroup>
 </tile>
 <tile id="59" type="obstacle">
  <image width="64" height="128" source="table/wire_down_4.png" />
  <objectgroup draworder="index">
   <object id="1" x="32" y="64">
    <polyline points="0,-40 0,40" />
   </object>
  </objectgroup>
 </tile>
 <tile id="60">
  <image width="48" height="48" source="table/pillar.png" />
 </tile>
 <tile id="61">
  <image width="84" height="40" source="table/gate.png" />
 </tile>
 <tile id="62" type="soft_cover">
  <image width="184" height="184" source="table/oak_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="92" y="92">
    <polygon points="44,0 38.11,22 22,38.11 0,44 -22,38.11 -38.11,22 -44,0 -38.11,-22 -22,-38.11 0,-44 22,-38.11 38.11,-22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="63" type="soft_cover">
  <image width="184" height="184" source="table/oak_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="92" y="92">
    <polygon points="44,0 38.11,22 22,38.11 0,44 -22,38.11 -38.11,22 -44,0 -38.11,-22 -22,-38.11 0,-44 22,-38.11 38.11,-22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="64" type="soft_cover">
  <image width="184" height="184" source="table/oak_3.png" />
  <objectgroup draworder="index">
   <object id="1" x="92" y="92">
    <polygon points="44,0 38.11,22 22,38.11 0,44 -22,38.11 -38.11,22 -44,0 -38.11,-22 -22,-38.11 0,-44 22,-38.11 38.11,-22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="65" type="soft_cover">
  <image width="152" height="152" source="table/beech_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="76" y="76">
    <polygon points="35,0 30.31,17.5 17.5,30.31 0,35 -17.5,30.31 -30.31,17.5 -35,0 -30.31,-17.5 -17.5,-30.31 0,-35 17.5,-30.31 30.31,-17.5" />
   </object>
  </objectgroup>
 </tile>
 <tile id="66" type="soft_cover">
  <image width="152" height="152" source="table/beech_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="76" y="76">
    <polygon points="35,0 30.31,17.5 17.5,30.31 0,35 -17.5,30.31 -30.31,17.5 -35,0 -30.31,-17.5 -17.5,-30.31 0,-35 17.5,-30.31 30.31,-17.5" />
   </object>
  </objectgroup>
 </tile>
 <tile id="67" type="soft_cover">
  <image width="114" height="114" source="table/apple_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="57" y="57">
    <polygon points="25,0 21.65,12.5 12.5,21.65 0,25 -12.5,21.65 -21.65,12.5 -25,0 -21.65,-12.5 -12.5,-21.65 0,-25 12.5,-21.65 21.65,-12.5" />
   </object>
  </objectgroup>
 </tile>
 <tile id="68" type="soft_cover">
  <image width="114" height="114" source="table/apple_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="57" y="57">
    <polygon points="25,0 21.65,12.5 12.5,21.65 0,25 -12.5,21.65 -21.65,12.5 -25,0 -21.65,-12.5 -12.5,-21.65 0,-25 12.5,-21.65 21.65,-12.5" />
   </object>
  </objectgroup>
 </tile>
 <tile id="69" type="soft_cover">
  <image width="114" height="114" source="table/apple_3.png" />
  <objectgroup draworder="index">
   <object id="1" x="57" y="57">
    <polygon points="25,0 21.65,12.5 12.5,21.65 0,25 -12.5,21.65 -21.65,12.5 -25,0 -21.65,-12.5 -12.5,-21.65 0,-25 12.5,-21.65 21.65,-12.5" />
   </object>
  </objectgroup>
 </tile>
 <tile id="70" type="soft_cover">
  <image width="72" height="72" source="table/bush_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="36" y="36">
    <polygon points="14,0 12.12,7 7,12.12 0,14 -7,12.12 -12.12,7 -14,0 -12.12,-7 -7,-12.12 0,-14 7,-12.12 12.12,-7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="71" type="soft_cover">
  <image width="72" height="72" source="table/bush_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="36" y="36">
    <polygon points="14,0 12.12,7 7,12.12 0,14 -7,12.12 -12.12,7 -14,0 -12.12,-7 -7,-12.12 0,-14 7,-12.12 12.12,-7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="72" type="soft_cover">
  <image width="72" height="72" source="table/bush_3.png" />
  <objectgroup draworder="index">
   <object id="1" x="36" y="36">
    <polygon points="14,0 12.12,7 7,12.12 0,14 -7,12.12 -12.12,7 -14,0 -12.12,-7 -7,-12.12 0,-14 7,-12.12 12.12,-7" />
   </object>
  </objectgroup>
 </tile>
 <tile id="73" type="impassable">
  <properties>
   <property name="blocks_sight" type="bool" value="true" />
  </properties>
  <image width="312" height="208" source="table/farmhouse.png" />
  <objectgroup draworder="index">
   <object id="1" x="156" y="104">
    <polygon points="-112,-60 112,-60 112,60 -112,60" />
   </object>
  </objectgroup>
 </tile>
 <tile id="74" type="impassable">
  <properties>
   <property name="blocks_sight" type="bool" value="true" />
  </properties>
  <image width="256" height="192" source="table/cottage.png" />
  <objectgroup draworder="index">
   <object id="1" x="128" y="96">
    <polygon points="-84,-52 84,-52 84,52 -84,52" />
   </object>
  </objectgroup>
 </tile>
 <tile id="75" type="impassable">
  <properties>
   <property name="blocks_sight" type="bool" value="true" />
  </properties>
  <image width="312" height="200" source="table/barn.png" />
  <objectgroup draworder="index">
   <object id="1" x="156" y="100">
    <polygon points="-120,-64 120,-64 120,64 -120,64" />
   </object>
  </objectgroup>
 </tile>
 <tile id="76" type="impassable">
  <properties>
   <property name="blocks_sight" type="bool" value="true" />
  </properties>
  <image width="248" height="176" source="table/thatched_barn.png" />
  <objectgroup draworder="index">
   <object id="1" x="124" y="88">
    <polygon points="-88,-52 88,-52 88,52 -88,52" />
   </object>
  </objectgroup>
 </tile>
 <tile id="77" type="impassable">
  <properties>
   <property name="blocks_sight" type="bool" value="true" />
  </properties>
  <image width="168" height="136" source="table/shed.png" />
  <objectgroup draworder="index">
   <object id="1" x="84" y="68">
    <polygon points="-48,-32 48,-32 48,32 -48,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="78" type="hard_cover">
  <image width="240" height="192" source="table/ruin.png" />
  <objectgroup draworder="index">
   <object id="1" x="120" y="96">
    <polygon points="-88,-64 88,-64 88,64 -88,64" />
   </object>
  </objectgroup>
 </tile>
 <tile id="79" type="impassable">
  <properties>
   <property name="blocks_sight" type="bool" value="true" />
  </properties>
  <image width="104" height="104" source="table/haystack.png" />
  <objectgroup draworder="index">
   <object id="1" x="52" y="52">
    <polygon points="28,0 24.25,14 14,24.25 0,28 -14,24.25 -24.25,14 -28,0 -24.25,-14 -14,-24.25 0,-28 14,-24.25 24.25,-14" />
   </object>
  </objectgroup>
 </tile>
 <tile id="80">
  <image width="100" height="64" source="table/cart.png" />
 </tile>
 <tile id="81">
  <image width="60" height="60" source="table/barrels.png" />
 </tile>
 <tile id="82" type="hard_cover">
  <image width="158" height="158" source="table/crater_1.png" />
  <objectgroup draworder="index">
   <object id="1" x="79" y="79">
    <polygon points="42,0 38.8,16.07 29.7,29.7 16.07,38.8 0,42 -16.07,38.8 -29.7,29.7 -38.8,16.07 -42,0 -38.8,-16.07 -29.7,-29.7 -16.07,-38.8 0,-42 16.07,-38.8 29.7,-29.7 38.8,-16.07" />
   </object>
  </objectgroup>
 </tile>
 <tile id="83" type="hard_cover">
  <image width="136" height="136" source="table/crater_2.png" />
  <objectgroup draworder="index">
   <object id="1" x="68" y="68">
    <polygon points="36,0 33.26,13.78 25.46,25.46 13.78,33.26 0,36 -13.78,33.26 -25.46,25.46 -33.26,13.78 -36,0 -33.26,-13.78 -25.46,-25.46 -13.78,-33.26 0,-36 13.78,-33.26 25.46,-25.46 33.26,-13.78" />
   </object>
  </objectgroup>
 </tile>
 <tile id="84" type="hard_cover">
  <image width="120" height="120" source="table/crater_3.png" />
  <objectgroup draworder="index">
   <object id="1" x="60" y="60">
    <polygon points="32,0 29.56,12.25 22.63,22.63 12.25,29.56 0,32 -12.25,29.56 -22.63,22.63 -29.56,12.25 -32,0 -29.56,-12.25 -22.63,-22.63 -12.25,-29.56 0,-32 12.25,-29.56 22.63,-22.63 29.56,-12.25" />
   </object>
  </objectgroup>
 </tile>
 <tile id="85">
  <image width="44" height="44" source="table/shell_scrape.png" />
 </tile>
 <tile id="86" type="hard_cover">
  <image width="164" height="164" source="table/sandbag_pit.png" />
  <objectgroup draworder="index">
   <object id="1" x="82" y="82">
    <polygon points="52,0 48.04,19.9 36.77,36.77 19.9,48.04 0,52 -19.9,48.04 -36.77,36.77 -48.04,19.9 -52,0 -48.04,-19.9 -36.77,-36.77 -19.9,-48.04 0,-52 19.9,-48.04 36.77,-36.77 48.04,-19.9" />
   </object>
  </objectgroup>
 </tile>
 <tile id="87" type="hard_cover">
  <image width="124" height="56" source="table/sandbags.png" />
  <objectgroup draworder="index">
   <object id="1" x="62" y="28">
    <polygon points="-46,-44 46,-44 46,44 -46,44" />
   </object>
  </objectgroup>
 </tile>
</tileset>
