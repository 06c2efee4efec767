<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="hexagons" tilewidth="56" tileheight="64" tilecount="11" columns="5">
 <image source="hexagons.png" width="280" height="192"/>
 <tile id="0" type="floor"/>
 <tile id="1" type="wall"/>
 <tile id="2" type="water"/>
 <tile id="3" type="rubble_low"/>
 <tile id="4" type="rubble_high"/>
 <tile id="5" type="arch"/>
 <tile id="6" type="slope_north"/>
 <tile id="7" type="slope_east"/>
 <tile id="8" type="slope_south"/>
 <tile id="9" type="slope_west"/>
 <tile id="10" type="rubble_tall"/>
</tileset>
