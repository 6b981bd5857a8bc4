<?xml version="1.0" encoding="UTF-8"?>
<!-- The project has no web site. So its id is under "local", and it has no links or screenshots. -->
<component type="desktop-application">
  <id>local.pecking_order.PeckingOrder</id>
  <name>Pecking Order</name>
  <summary>Gather the hens and lead the flock home</summary>
  <developer_name>The Pecking Order developers</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      You are a firefly: wake one hen, and she gathers the rest. They trail after her like a
      snake's tail, and every ten hens unlock a new form: Tower, Bridge, Ball, Kite and the Giant
      Chicken. Together you get home to the coop.
    </p>
    <ul>
      <li>A campaign in four worlds, with medals, ghosts and achievements</li>
      <li>Barnyard Brawl, for one to four players among hundreds of hens</li>
      <li>Rewind, assists, and keys and pad buttons that can be rebound</li>
      <li>A level editor, and import from Tiled and LDtk</li>
    </ul>
  </description>
  <launchable type="desktop-id">pecking-order.desktop</launchable>
  <provides>
    <binary>pecking-order</binary>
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
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
