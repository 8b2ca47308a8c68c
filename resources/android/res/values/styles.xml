<?xml version="1.0" encoding="utf-8"?>
<resources>
    <!-- What shows until the first frame. -->
    <style name="Tercet" parent="@android:style/Theme.DeviceDefault.NoActionBar">
        <item name="android:windowBackground">@color/window_background</item>
    </style>
</resources>
