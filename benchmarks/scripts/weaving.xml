<?xml version="1.0"?>
<bulletml>
  <action label="top">
    <repeat><times>20000</times><action>
      <fire><direction type="absolute">$rand*360</direction><speed>0.5+$rand</speed><bulletRef label="weaver"/></fire>
    </action></repeat>
  </action>
  <bullet label="weaver">
    <action><repeat><times>9999</times><action>
      <changeDirection><direction type="relative">$rand*120-60</direction><term>20</term></changeDirection>
      <changeSpeed><speed>0.5+$rand</speed><term>20</term></changeSpeed>
      <wait>20+$rand*20</wait>
    </action></repeat></action>
  </bullet>
</bulletml>
