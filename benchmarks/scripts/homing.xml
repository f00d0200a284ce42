<?xml version="1.0"?>
<bulletml>
  <action label="top">
    <repeat><times>20000</times><action>
      <fire><direction type="absolute">$rand*360</direction><speed>0.5+$rand</speed><bulletRef label="seeker"/></fire>
    </action></repeat>
  </action>
  <bullet label="seeker">
    <action><repeat><times>9999</times><action>
      <changeDirection><direction type="aim">0</direction><term>30</term></changeDirection>
      <wait>1</wait>
    </action></repeat></action>
  </bullet>
</bulletml>
