<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="app_name">Tercet</string>
    <string name="app_description">Three small games: Proximity, Words and Lasso</string>
</resources>
