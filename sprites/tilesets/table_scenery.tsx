<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="table_scenery" tilewidth="520" tileheight="704" tilecount="107" columns="0">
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
 <tile id="28">
  <image width="168" height="88" source="table/hedge_across_1.png" />
 </tile>
 <tile id="29">
  <image width="168" height="88" source="table/hedge_across_2.png" />
 </tile>
 <tile id="30">
  <image width="168" height="88" source="table/hedge_across_3.png" />
 </tile>
 <tile id="31">
  <image width="168" height="88" source="table/hedge_across_4.png" />
 </tile>
 <tile id="32">
  <image width="88" height="168" source="table/hedge_down_1.png" />
 </tile>
 <tile id="33">
  <image width="88" height="168" source="table/hedge_down_2.png" />
 </tile>
 <tile id="34">
  <image width="88" height="168" source="table/hedge_down_3.png" />
 </tile>
 <tile id="35">
  <image width="88" height="168" source="table/hedge_down_4.png" />
 </tile>
 <tile id="36">
  <image width="168" height="112" source="table/tall_hedge_across_1.png" />
 </tile>
 <tile id="37">
  <image width="168" height="112" source="table/tall_hedge_across_2.png" />
 </tile>
 <tile id="38">
  <image width="168" height="112" source="table/tall_hedge_across_3.png" />
 </tile>
 <tile id="39">
  <image width="168" height="112" source="table/tall_hedge_across_4.png" />
 </tile>
 <tile id="40">
  <image width="112" height="168" source="table/tall_hedge_down_1.png" />
 </tile>
 <tile id="41">
  <image width="112" height="168" source="table/tall_hedge_down_2.png" />
 </tile>
 <tile id="42">
  <image width="112" height="168" source="table/tall_hedge_down_3.png" />
 </tile>
 <tile id="43">
  <image width="112" height="168" source="table/tall_hedge_down_4.png" />
 </tile>
 <tile id="44">
  <image width="96" height="48" source="table/wall_across_1.png" />
 </tile>
 <tile id="45">
  <image width="96" height="48" source="table/wall_across_2.png" />
 </tile>
 <tile id="46">
  <image width="96" height="48" source="table/wall_across_3.png" />
 </tile>
 <tile id="47">
  <image width="96" height="48" source="table/wall_across_4.png" />
 </tile>
 <tile id="48">
  <image width="48" height="96" source="table/wall_down_1.png" />
 </tile>
 <tile id="49">
  <image width="48" height="96" source="table/wall_down_2.png" />
 </tile>
 <tile id="50">
  <image width="48" height="96" source="table/wall_down_3.png" />
 </tile>
 <tile id="51">
  <image width="48" height="96" source="table/wall_down_4.png" />
 </tile>
 <tile id="52">
  <image width="128" height="64" source="table/wire_across_1.png" />
 </tile>
 <tile id="53">
  <image width="128" height="64" source="table/wire_across_2.png" />
 </tile>
 <tile id="54">
  <image width="128" height="64" source="table/wire_across_3.png" />
 </tile>
 <tile id="55">
  <image width="128" height="64" source="table/wire_across_4.png" />
 </tile>
 <tile id="56">
  <image width="64" height="128" source="table/wire_down_1.png" />
 </tile>
 <tile id="57">
  <image width="64" height="128" source="table/wire_down_2.png" />
 </tile>
 <tile id="58">
  <image width="64" height="128" source="table/wire_down_3.png" />
 </tile>
 <tile id="59">
  <image width="64" height="128" source="table/wire_down_4.png" />
 </tile>
 <tile id="60">
  <image width="48" height="48" source="table/pillar.png" />
 </tile>
 <tile id="61">
  <image width="84" height="40" source="table/gate.png" />
 </tile>
 <tile id="62">
  <image width="184" height="184" source="table/oak_1.png" />
 </tile>
 <tile id="63">
  <image width="184" height="184" source="table/oak_2.png" />
 </tile>
 <tile id="64">
  <image width="184" height="184" source="table/oak_3.png" />
 </tile>
 <tile id="65">
  <image width="152" height="152" source="table/beech_1.png" />
 </tile>
 <tile id="66">
  <image width="152" height="152" source="table/beech_2.png" />
 </tile>
 <tile id="67">
  <image width="114" height="114" source="table/apple_1.png" />
 </tile>
 <tile id="68">
  <image width="114" height="114" source="table/apple_2.png" />
 </tile>
 <tile id="69">
  <image width="114" height="114" source="table/apple_3.png" />
 </tile>
 <tile id="70">
  <image width="72" height="72" source="table/bush_1.png" />
 </tile>
 <tile id="71">
  <image width="72" height="72" source="table/bush_2.png" />
 </tile>
 <tile id="72">
  <image width="72" height="72" source="table/bush_3.png" />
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
 <tile id="88">
  <image width="286" height="302" source="table/field_wheat_bocage_1.png" />
 </tile>
 <tile id="89">
  <image width="290" height="300" source="table/field_wheat_bocage_2.png" />
 </tile>
 <tile id="90">
  <image width="420" height="400" source="table/field_ploughed_bocage_3.png" />
 </tile>
 <tile id="91">
  <image width="226" height="400" source="table/field_cabbages_bocage_4.png" />
 </tile>
 <tile id="92">
  <image width="208" height="396" source="table/field_stubble_bocage_5.png" />
 </tile>
 <tile id="93">
  <image width="264" height="352" source="table/field_mown_bocage_6.png" />
 </tile>
 <tile id="94">
  <image width="296" height="472" source="table/field_mown_bocage_7.png" />
 </tile>
 <tile id="95">
  <image width="296" height="472" source="table/field_mown_bocage_8.png" />
 </tile>
 <tile id="96">
  <image width="412" height="344" source="table/field_orchard_bocage_9.png" />
 </tile>
 <tile id="97">
  <image width="416" height="336" source="table/field_yard_bocage_10.png" />
 </tile>
 <tile id="98">
  <image width="512" height="416" source="table/field_yard_farm_1.png" />
 </tile>
 <tile id="99">
  <image width="240" height="408" source="table/field_wheat_farm_2.png" />
 </tile>
 <tile id="100">
  <image width="240" height="408" source="table/field_wheat_farm_3.png" />
 </tile>
 <tile id="101">
  <image width="296" height="400" source="table/field_ploughed_farm_4.png" />
 </tile>
 <tile id="102">
  <image width="164" height="384" source="table/field_ploughed_farm_5.png" />
 </tile>
 <tile id="103">
  <image width="158" height="400" source="table/field_cabbages_farm_6.png" />
 </tile>
 <tile id="104">
  <image width="232" height="704" source="table/field_mown_farm_7.png" />
 </tile>
 <tile id="105">
  <image width="520" height="312" source="table/field_stubble_farm_8.png" />
 </tile>
 <tile id="106">
  <image width="398" height="296" source="table/field_orchard_farm_9.png" />
 </tile>
</tileset>
