<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="icon_background">#3B4A9E</color>
    <color name="window_background">#F6F3EC</color>
</resources>
