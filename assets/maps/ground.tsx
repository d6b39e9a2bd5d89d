<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="ground" tilewidth="240" tileheight="240" tilecount="15" columns="0" tilerendersize="grid">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image source="../art/png/ground/lawn.png" width="240" height="240"/>
 </tile>
 <tile id="1">
  <image source="../art/png/ground/lawn-clover.png" width="240" height="240"/>
 </tile>
 <tile id="2">
  <image source="../art/png/ground/lawn-tufts.png" width="240" height="240"/>
 </tile>
 <tile id="3">
  <image source="../art/png/ground/bank-left-bay.png" width="240" height="240"/>
 </tile>
 <tile id="4">
  <image source="../art/png/ground/bank-left-bulge.png" width="240" height="240"/>
 </tile>
 <tile id="5">
  <image source="../art/png/ground/bank-left-even.png" width="240" height="240"/>
 </tile>
 <tile id="6">
  <image source="../art/png/ground/bank-right-bay.png" width="240" height="240"/>
 </tile>
 <tile id="7">
  <image source="../art/png/ground/bank-right-bulge.png" width="240" height="240"/>
 </tile>
 <tile id="8">
  <image source="../art/png/ground/bank-right-even.png" width="240" height="240"/>
 </tile>
 <tile id="9">
  <image source="../art/png/ground/mown.png" width="240" height="240"/>
 </tile>
 <tile id="10">
  <image source="../art/png/ground/mown-confetti.png" width="240" height="240"/>
 </tile>
 <tile id="11">
  <image source="../art/png/ground/mown-specks.png" width="240" height="240"/>
 </tile>
 <tile id="12">
  <image source="../art/png/ground/water.png" width="240" height="240"/>
 </tile>
 <tile id="13">
  <properties>
   <property name="motion" value="ripple"/>
  </properties>
  <image source="../art/png/ground/water-ripple.png" width="240" height="240"/>
 </tile>
 <tile id="14">
  <properties>
   <property name="motion" value="ripple"/>
  </properties>
  <image source="../art/png/ground/water-ripples.png" width="240" height="240"/>
 </tile>
</tileset>
