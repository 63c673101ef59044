<?xml version="1.0" encoding="UTF-8"?>
<!-- AppStream insists on a domain and a home page. The project has neither, so both use the name that
     is reserved for examples. -->
<component type="desktop-application">
  <id>org.example.quarters</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Quarters</name>
  <summary>Five arcade classics with rules that you can change</summary>
  <summary xml:lang="de">Fünf Arcade-Klassiker mit Regeln zum Selbermachen</summary>
  <summary xml:lang="es">Cinco clásicos arcade con reglas a tu medida</summary>
  <summary xml:lang="fr">Cinq classiques d’arcade aux règles modifiables</summary>
  <developer_name>The Quarters developers</developer_name>
  <description>
    <p>
      Quarters is an arcade of five games in one window: Snake, Blockade, Tetris, Asteroids and Space
      Invaders. Play with the keyboard or a gamepad, alone, with a friend or against the computer.
    </p>
    <ul>
      <li>Earn medals in a campaign for each game and a daily level, and race the ghost of any run</li>
      <li>Change any rule in an editor with a live preview, and share the result as a preset or a pack</li>
      <li>Keep a leaderboard for each set of rules, with a replay of every score</li>
      <li>Play with up to eight, at one computer or on your local network</li>
    </ul>
  </description>
  <url type="homepage">https://example.org/</url>
  <launchable type="desktop-id">quarters.desktop</launchable>
  <provides>
    <binary>quarters</binary>
    <binary>quarters-cli</binary>
    <mediatype>application/x-quarters-preset</mediatype>
    <mediatype>application/x-quarters-replay</mediatype>
    <mediatype>application/x-quarters-pack</mediatype>
    <mediatype>application/x-quarters-results</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="2.0.0" date="2027-01-02"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
