<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="habitats" tilewidth="1920" tileheight="1440" tilecount="30" columns="0" tilerendersize="grid">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image source="../art/png/habitats/meadow-sky.png" width="240" height="240"/>
 </tile>
 <tile id="1">
  <image source="../art/png/habitats/meadow-ground.png" width="240" height="240"/>
 </tile>
 <tile id="2">
  <image source="../art/png/habitats/meadow-clearing.png" width="1200" height="520"/>
 </tile>
 <tile id="3">
  <image source="../art/png/habitats/savanna-sky.png" width="240" height="240"/>
 </tile>
 <tile id="4">
  <image source="../art/png/habitats/savanna-ground.png" width="240" height="240"/>
 </tile>
 <tile id="5">
  <image source="../art/png/habitats/savanna-clearing.png" width="1200" height="520"/>
 </tile>
 <tile id="6">
  <image source="../art/png/habitats/jungle-sky.png" width="240" height="240"/>
 </tile>
 <tile id="7">
  <image source="../art/png/habitats/jungle-ground.png" width="240" height="240"/>
 </tile>
 <tile id="8">
  <image source="../art/png/habitats/jungle-clearing.png" width="1200" height="520"/>
 </tile>
 <tile id="9">
  <image source="../art/png/habitats/snow-sky.png" width="240" height="240"/>
 </tile>
 <tile id="10">
  <image source="../art/png/habitats/snow-ground.png" width="240" height="240"/>
 </tile>
 <tile id="11">
  <image source="../art/png/habitats/snow-clearing.png" width="1200" height="520"/>
 </tile>
 <tile id="12">
  <image source="../art/png/habitats/night-sky.png" width="240" height="240"/>
 </tile>
 <tile id="13">
  <image source="../art/png/habitats/night-ground.png" width="240" height="240"/>
 </tile>
 <tile id="14">
  <image source="../art/png/habitats/meadow-horizon.png" width="1920" height="720"/>
 </tile>
 <tile id="15">
  <image source="../art/png/habitats/savanna-horizon.png" width="1920" height="720"/>
 </tile>
 <tile id="16">
  <image source="../art/png/habitats/jungle-horizon.png" width="1920" height="720"/>
 </tile>
 <tile id="17">
  <image source="../art/png/habitats/snow-horizon.png" width="1920" height="720"/>
 </tile>
 <tile id="18">
  <image source="../art/png/habitats/night-horizon.png" width="1920" height="1440"/>
 </tile>
 <tile id="19">
  <properties>
   <property name="motion" value="float"/>
  </properties>
  <image source="../art/png/habitats/cloud.png" width="440" height="180"/>
 </tile>
 <tile id="20">
  <properties>
   <property name="motion" value="sway"/>
  </properties>
  <image source="../art/png/habitats/acacia.png" width="800" height="600"/>
 </tile>
 <tile id="21">
  <properties>
   <property name="motion" value="sway"/>
  </properties>
  <image source="../art/png/habitats/palm.png" width="600" height="640"/>
 </tile>
 <tile id="22">
  <properties>
   <property name="motion" value="sway"/>
  </properties>
  <image source="../art/png/habitats/leaves.png" width="680" height="400"/>
 </tile>
 <tile id="23">
  <image source="../art/png/habitats/hibiscus.png" width="160" height="160"/>
 </tile>
 <tile id="24">
  <properties>
   <property name="motion" value="sway"/>
  </properties>
  <image source="../art/png/habitats/grass.png" width="360" height="260"/>
 </tile>
 <tile id="25">
  <image source="../art/png/habitats/boulders.png" width="440" height="260"/>
 </tile>
 <tile id="26">
  <properties>
   <property name="motion" value="sway"/>
  </properties>
  <image source="../art/png/habitats/fir.png" width="360" height="520"/>
 </tile>
 <tile id="27">
  <image source="../art/png/habitats/snowman.png" width="280" height="380"/>
 </tile>
 <tile id="28">
  <image source="../art/png/habitats/drift.png" width="600" height="220"/>
 </tile>
 <tile id="29">
  <image source="../art/png/habitats/bamboo-fence.png" width="400" height="180"/>
 </tile>
</tileset>
