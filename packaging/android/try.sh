#!/bin/sh
# try.sh APK FOLDER installs an APK on the running emulator and starts each game. It keeps screenshots and the log in FOLDER.
set -eu
. "$(dirname "$0")/sdk.sh"

kept=$2
mkdir -p "$kept"
trap 'timeout 60 adb logcat -d >"$kept/logcat.txt"; rm -rf "$scratch"' EXIT

# await WHAT COMMAND... gives a command five minutes to succeed.
await() {
	what=$1
	shift
	for _ in $(seq 150); do
		if "$@" >/dev/null 2>&1; then return; fi
		sleep 2
	done
	adb exec-out screencap -p >"$kept/failure.png" || true
	fail "Waited in vain until $what."
}

booted() { [ "$(adb shell getprop sys.boot_completed)" = 1 ]; }

# shows PAGE asks the store, where Recess notes each page that it shows.
shows() {
	rm -rf "$scratch/files"
	adb pull "/data/data/$app_id/files" "$scratch/files"
	[ "$(sqlite3 "$(find "$scratch/files" -name recess.db)" "SELECT value FROM settings WHERE key = 'app.page'")" = "\"$1\"" ]
}

# opens KEY PAGE
opens() { adb shell input keyevent "$1" && shows "$2"; }

await "the emulator has started" booted
adb root
await "the emulator is back" booted
adb install "$1"
adb logcat -c
adb shell am start -W -n "$app_id/org.golang.app.GoNativeActivity"
await "Recess runs" adb shell pidof "$app_id"
process=$(adb shell pidof "$app_id")

for game in F6:mines F7:snake F8:raiden; do
	await "${game#*:} shows" opens "KEYCODE_${game%:*}" "${game#*:}"
	adb shell input keyevent KEYCODE_ENTER
	sleep 5
	adb exec-out screencap -p >"$kept/${game#*:}.png"
done

adb shell settings put system accelerometer_rotation 0
adb shell settings put system user_rotation 1
sleep 5
adb exec-out screencap -p >"$kept/turned.png"

[ "$(adb shell pidof "$app_id")" = "$process" ] || fail "Recess did not stay running. See $kept/logcat.txt."
echo "Each game started. The screenshots are in $kept."
