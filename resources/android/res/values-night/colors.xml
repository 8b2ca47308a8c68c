<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="window_background">#12141C</color>
</resources>
