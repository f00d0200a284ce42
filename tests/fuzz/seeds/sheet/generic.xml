<TextureAtlas imagePath="page.png">
<sprite n="a_1.png" x="0" y="0" w="2" h="3" r="y" oX="1" oY="0" oW="4" oH="3" pX="0.25" pY="1"/>
<SubTexture name="b20001" x="0" y="0" width="2" height="3" rotated="true" frameX="-1" frameY="1" frameWidth="4" frameHeight="3" pivotX="1"/>
<SubTexture name="b20002" x="3" y="3" width="1" height="1"/>
</TextureAtlas>
