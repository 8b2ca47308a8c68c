<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp" android:height="108dp"
    android:viewportWidth="108" android:viewportHeight="108">
    <!-- The shapes of icons/tercet.svg, scaled into the circle of 66 dp that every mask keeps. -->
    <group android:scaleX="0.58" android:scaleY="0.58" android:translateX="16.9" android:translateY="14.5">
        <path android:fillColor="#FFFFFF"
            android:pathData="M44,41a20,20 0 1,0 40,0a20,20 0 1,0 -40,0z" />
        <path android:fillColor="#FFFFFF" android:fillType="evenOdd"
            android:pathData="M31,67h20a9,9 0 0,1 9,9v20a9,9 0 0,1 -9,9h-20a9,9 0 0,1 -9,-9v-20a9,9 0 0,1 9,-9zM30,88.5l8.7,8.7L52.2,80.8l-4.4,-3.6L38.3,88.8L34,84.5z" />
        <path android:strokeColor="#FFFFFF" android:strokeWidth="4"
            android:pathData="M72.5,68.5h29a3,3 0 0,1 3,3v29a3,3 0 0,1 -3,3h-29a3,3 0 0,1 -3,-3v-29a3,3 0 0,1 3,-3z" />
        <path android:fillColor="#FFFFFF"
            android:pathData="M79,86a8,8 0 1,0 16,0a8,8 0 1,0 -16,0z" />
    </group>
</vector>
