<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="scenery" tilewidth="1920" tileheight="1040" tilecount="58" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <properties>
   <property name="motion" value="sway"/>
  </properties>
  <image source="../art/png/scenery/apple-tree.png" width="440" height="520"/>
 </tile>
 <tile id="1">
  <properties>
   <property name="motion" value="sway"/>
  </properties>
  <image source="../art/png/scenery/blossom-tree.png" width="440" height="520"/>
 </tile>
 <tile id="2">
  <properties>
   <property name="motion" value="sway"/>
  </properties>
  <image source="../art/png/scenery/bush-pink.png" width="268" height="212"/>
 </tile>
 <tile id="3">
  <properties>
   <property name="motion" value="sway"/>
  </properties>
  <image source="../art/png/scenery/bush-white.png" width="268" height="212"/>
 </tile>
 <tile id="4">
  <properties>
   <property name="motion" value="float"/>
  </properties>
  <image source="../art/png/scenery/butterfly.png" width="88" height="80"/>
 </tile>
 <tile id="5">
  <properties>
   <property name="motion" value="sway"/>
  </properties>
  <image source="../art/png/scenery/daisies.png" width="140" height="96"/>
 </tile>
 <tile id="6">
  <image source="../art/png/scenery/fence.png" width="400" height="152"/>
 </tile>
 <tile id="7">
  <properties>
   <property name="motion" value="sway"/>
  </properties>
  <image source="../art/png/scenery/flower.png" width="44" height="44"/>
 </tile>
 <tile id="8">
  <image source="../art/png/scenery/glade.png" width="752" height="578"/>
 </tile>
 <tile id="9">
  <image source="../art/png/scenery/paw-prints.png" width="120" height="112"/>
 </tile>
 <tile id="10">
  <properties>
   <property name="motion" value="sway"/>
  </properties>
  <image source="../art/png/scenery/pine.png" width="320" height="500"/>
 </tile>
 <tile id="11">
  <properties>
   <property name="motion" value="ripple"/>
  </properties>
  <image source="../art/png/scenery/pond.png" width="720" height="480"/>
 </tile>
 <tile id="12">
  <image source="../art/png/scenery/ring-path.png" width="1124" height="692"/>
 </tile>
 <tile id="13">
  <image source="../art/png/scenery/stones.png" width="152" height="88"/>
 </tile>
 <tile id="14">
  <image source="../art/png/scenery/toadstools.png" width="136" height="96"/>
 </tile>
 <tile id="15">
  <properties>
   <property name="motion" value="sway"/>
  </properties>
  <image source="../art/png/scenery/tree.png" width="440" height="520"/>
 </tile>
 <tile id="16">
  <properties>
   <property name="motion" value="sway"/>
  </properties>
  <image source="../art/png/scenery/tuft.png" width="48" height="32"/>
 </tile>
 <tile id="17">
  <properties>
   <property name="motion" value="sway"/>
  </properties>
  <image source="../art/png/scenery/tulips.png" width="184" height="132"/>
 </tile>
 <tile id="18">
  <image source="../art/png/scenery/apron.png" width="1080" height="440"/>
 </tile>
 <tile id="19">
  <image source="../art/png/scenery/balloon-cart.png" width="340" height="520"/>
 </tile>
 <tile id="20">
  <properties>
   <property name="motion" value="sway"/>
  </properties>
  <image source="../art/png/scenery/balloons.png" width="260" height="460"/>
 </tile>
 <tile id="21">
  <image source="../art/png/scenery/bench.png" width="300" height="192"/>
 </tile>
 <tile id="22">
  <image source="../art/png/scenery/elephant.png" width="440" height="340"/>
 </tile>
 <tile id="23">
  <image source="../art/png/scenery/giraffe.png" width="360" height="600"/>
 </tile>
 <tile id="24">
  <image source="../art/png/scenery/lamp-post.png" width="152" height="420"/>
 </tile>
 <tile id="25">
  <image source="../art/png/scenery/path-rise.png" width="800" height="600"/>
 </tile>
 <tile id="26">
  <image source="../art/png/scenery/path-south.png" width="440" height="1040"/>
 </tile>
 <tile id="27">
  <image source="../art/png/scenery/path-wave.png" width="960" height="340"/>
 </tile>
 <tile id="28">
  <image source="../art/png/scenery/plaza.png" width="960" height="580"/>
 </tile>
 <tile id="29">
  <image source="../art/png/scenery/apron-sand.png" width="1080" height="440"/>
 </tile>
 <tile id="30">
  <image source="../art/png/gates/animal-zoo.png" width="880" height="680"/>
 </tile>
 <tile id="31">
  <image source="../art/png/gates/dam.png" width="880" height="680"/>
 </tile>
 <tile id="32">
  <image source="../art/png/gates/joes-zoo.png" width="880" height="680"/>
 </tile>
 <tile id="33">
  <image source="../art/png/gates/party.png" width="880" height="680"/>
 </tile>
 <tile id="35">
  <image source="../art/png/scenery/bunting.png" width="960" height="200"/>
 </tile>
 <tile id="36">
  <image source="../art/png/scenery/confetti.png" width="260" height="180"/>
 </tile>
 <tile id="37">
  <properties>
   <property name="motion" value="float"/>
  </properties>
  <image source="../art/png/scenery/ducks.png" width="260" height="120"/>
 </tile>
 <tile id="38">
  <properties>
   <property name="motion" value="float"/>
  </properties>
  <image source="../art/png/scenery/fish.png" width="140" height="80"/>
 </tile>
 <tile id="39">
  <image source="../art/png/scenery/flower-bed.png" width="380" height="192"/>
 </tile>
 <tile id="41">
  <image source="../art/png/scenery/fruit-crates.png" width="260" height="168"/>
 </tile>
 <tile id="42">
  <image source="../art/png/scenery/hay-bales.png" width="340" height="208"/>
 </tile>
 <tile id="43">
  <image source="../art/png/scenery/hedge.png" width="480" height="240"/>
 </tile>
 <tile id="44">
  <image source="../art/png/scenery/lantern-pink.png" width="160" height="220"/>
 </tile>
 <tile id="45">
  <image source="../art/png/scenery/lantern-yellow.png" width="160" height="220"/>
 </tile>
 <tile id="46">
  <properties>
   <property name="motion" value="float"/>
  </properties>
  <image source="../art/png/scenery/lily-pads.png" width="180" height="132"/>
 </tile>
 <tile id="47">
  <image source="../art/png/scenery/market-square.png" width="988" height="608"/>
 </tile>
 <tile id="48">
  <image source="../art/png/scenery/presents.png" width="232" height="168"/>
 </tile>
 <tile id="49">
  <image source="../art/png/scenery/rail-fence.png" width="400" height="152"/>
 </tile>
 <tile id="50">
  <properties>
   <property name="motion" value="sway"/>
  </properties>
  <image source="../art/png/scenery/reeds.png" width="180" height="240"/>
 </tile>
 <tile id="51">
  <image source="../art/png/scenery/stall-blue.png" width="480" height="440"/>
 </tile>
 <tile id="52">
  <image source="../art/png/scenery/stall-red.png" width="480" height="440"/>
 </tile>
 <tile id="53">
  <image source="../art/png/scenery/stump.png" width="200" height="160"/>
 </tile>
 <tile id="54">
  <properties>
   <property name="motion" value="sway"/>
  </properties>
  <image source="../art/png/scenery/sunflowers.png" width="220" height="260"/>
 </tile>
 <tile id="55">
  <image source="../art/png/scenery/rails.png" width="480" height="80"/>
 </tile>
 <tile id="56">
  <image source="../art/png/scenery/paving.png" width="480" height="480"/>
 </tile>
 <tile id="57">
  <image source="../art/png/scenery/ticket-booth.png" width="480" height="580"/>
 </tile>
 <tile id="58">
  <image source="../art/png/scenery/stage.png" width="1920" height="400"/>
 </tile>
 <tile id="59">
  <image source="../art/png/scenery/pole.png" width="80" height="1040"/>
 </tile>
</tileset>
