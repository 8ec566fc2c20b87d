<?xml version="1.0" encoding="utf-8"?>
<!-- Replaces Fyne's manifest, which also asks for storage. The packaging scripts add the version. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="games.recess.arcade">
	<application android:label="Recess" android:debuggable="false">
		<activity
			android:name="org.golang.app.GoNativeActivity"
			android:label="Recess"
			android:configChanges="orientation|screenSize|smallestScreenSize|screenLayout|keyboard|keyboardHidden|navigation|uiMode"
			android:exported="true"
			android:theme="@android:style/Theme">
			<meta-data android:name="android.app.lib_name" android:value="Recess" />
			<intent-filter>
				<action android:name="android.intent.action.MAIN" />
				<category android:name="android.intent.category.LAUNCHER" />
			</intent-filter>
		</activity>
	</application>
	<uses-permission android:name="android.permission.INTERNET" />
	<uses-permission android:name="android.permission.CHANGE_WIFI_MULTICAST_STATE" />
	<uses-permission android:name="android.permission.VIBRATE" />
	<uses-permission android:name="android.permission.WAKE_LOCK" />
</manifest>
