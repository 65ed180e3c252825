<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-kaarten-record">
    <comment>Kaarten game</comment>
    <comment xml:lang="nl">Kaarten-spel</comment>
    <comment xml:lang="fr">partie Kaarten</comment>
    <comment xml:lang="de">Kaarten-Partie</comment>
    <sub-class-of type="application/json"/>
    <icon name="kaarten"/>
    <glob pattern="*.kaarten"/>
  </mime-type>
</mime-info>
