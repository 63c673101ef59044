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
  <!-- These two hold replays and presets, so their content has to be looked at first. -->
  <mime-type type="application/x-quarters-pack">
    <comment>Quarters level pack</comment>
    <comment xml:lang="de">Quarters-Levelpaket</comment>
    <comment xml:lang="es">paquete de niveles de Quarters</comment>
    <comment xml:lang="fr">pack de niveaux de Quarters</comment>
    <sub-class-of type="application/json"/>
    <icon name="quarters"/>
    <glob pattern="*.qpack"/>
    <magic priority="90">
      <match type="string" offset="0:64" value="&quot;quarters-pack&quot;"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-quarters-results">
    <comment>Quarters results</comment>
    <comment xml:lang="de">Quarters-Ergebnisse</comment>
    <comment xml:lang="es">resultados de Quarters</comment>
    <comment xml:lang="fr">résultats de Quarters</comment>
    <sub-class-of type="application/json"/>
    <icon name="quarters"/>
    <glob pattern="*.qresults"/>
    <magic priority="90">
      <match type="string" offset="0:64" value="&quot;quarters-results&quot;"/>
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
