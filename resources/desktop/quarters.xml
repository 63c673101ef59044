<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-quarters-replay">
    <comment>Quarters replay</comment>
    <comment xml:lang="de">Quarters-Aufzeichnung</comment>
    <comment xml:lang="es">repetición de Quarters</comment>
    <comment xml:lang="fr">partie enregistrée de Quarters</comment>
    <sub-class-of type="application/json"/>
    <icon name="quarters"/>
    <glob pattern="*.qreplay"/>
    <magic priority="85">
      <match type="string" offset="0:64" value="&quot;quarters-replay&quot;"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-quarters-preset">
    <comment>Quarters preset</comment>
    <comment xml:lang="de">Quarters-Vorlage</comment>
    <comment xml:lang="es">preajuste de Quarters</comment>
    <comment xml:lang="fr">préréglage de Quarters</comment>
    <sub-class-of type="application/json"/>
    <icon name="quarters"/>
    <!-- Presets end in .json, so it is their keys that tell them from other JSON. The low weight
         leaves every other .json file to the program that had it. -->
    <glob pattern="*.json" weight="10"/>
    <magic priority="80">
      <match type="string" offset="0:64" value="&quot;format&quot;">
        <match type="string" offset="0:128" value="&quot;game&quot;">
          <match type="string" offset="0:1024" value="&quot;rules&quot;"/>
        </match>
      </match>
    </magic>
  </mime-type>
</mime-info>
