<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="app_name">Tercet</string>
    <string name="app_description">Trois petits jeux : Proximité, Mots et Lasso</string>
</resources>
