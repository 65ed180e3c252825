<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.kaarten.kaarten</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Kaarten</name>
  <summary>Play Klondike, Wippen and Manille</summary>
  <summary xml:lang="nl">Speel patience, wippen en manillen</summary>
  <summary xml:lang="fr">Jouez au Klondike, au Wippen et à la manille</summary>
  <summary xml:lang="de">Klondike, Wippen und Manille spielen</summary>
  <description>
    <p>A card table with three games: Klondike for credits, Wippen for two to six players, and Manille with a partner. The computer players see only their own cards. Credits are play money, and Kaarten never goes online.</p>
    <p xml:lang="nl">Een kaarttafel met drie spellen: patience (Klondike) voor credits, wippen met twee tot zes spelers en manillen met een maat. De computerspelers zien alleen hun eigen kaarten. Credits zijn speelgeld, en Kaarten gaat nooit online.</p>
    <p xml:lang="fr">Une table de cartes avec trois jeux : le Klondike pour des crédits, le Wippen de deux à six joueurs et la manille avec un partenaire. Les joueurs de l’ordinateur ne voient que leurs propres cartes. Les crédits sont de l’argent fictif, et Kaarten ne se connecte jamais à Internet.</p>
    <p xml:lang="de">Ein Kartentisch mit drei Spielen: Klondike um Credits, Wippen für zwei bis sechs Spieler und Manille mit einem Partner. Die Computerspieler sehen nur ihre eigenen Karten. Credits sind Spielgeld, und Kaarten geht nie online.</p>
  </description>
  <launchable type="desktop-id">kaarten.desktop</launchable>
  <provides>
    <binary>kaarten</binary>
    <mediatype>application/x-kaarten-record</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="money-gambling">moderate</content_attribute>
  </content_rating>
  <releases>
    <release version="$version" date="$date"/>
  </releases>
</component>
