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
    <!-- Presets end in .json, but there is no pattern for that here. Qt 6.4 asks only the first MIME folder
         that knows an ending, whatever the weight, and would take all JSON for presets. -->
    <magic priority="80">
      <match type="string" offset="0:64" value="&quot;format&quot;: 1">
        <match type="string" offset="0:128" value="&quot;game&quot;">
          <match type="string" offset="0:1024" value="&quot;rules&quot;"/>
        </match>
      </match>
      <match type="string" offset="0:64" value="&quot;format&quot;:1">
        <match type="string" offset="0:128" value="&quot;game&quot;">
          <match type="string" offset="0:1024" value="&quot;rules&quot;"/>
        </match>
      </match>
    </magic>
  </mime-type>
</mime-info>
