#!/bin/sh
# check.sh APK ABI... names all that is wrong with an APK, which should have those ABIs and no others.
set -eu
. "$(dirname "$0")/sdk.sh"

apk=$1
shift
most_megabytes=40
permissions="CHANGE_WIFI_MULTICAST_STATE INTERNET VIBRATE WAKE_LOCK"

faults=0
# expect WHAT GOT WANTED
expect() {
	if [ "$2" != "$3" ]; then
		echo "$apk: $1: '$2', and should be '$3'" >&2
		faults=$((faults + 1))
	fi
}

words() { sort -u | paste -sd ' ' -; }

unzip -q "$apk" 'lib/*' -d "$scratch"
expect ABIs "$(find "$scratch/lib" -name libRecess.so | awk -F/ '{ print $(NF - 1) }' | words)" "$(printf '%s\n' "$@" | words)"
for library in "$scratch"/lib/*/*.so; do
	name=${library#"$scratch"/}
	alignment=$(readelf -lW "$library" | awk '$1 == "LOAD" { print $NF }' | words)
	expect "page alignment of $name" "$alignment" 0x4000
	expect "symbol tables in $name" "$(readelf -SW "$library" | grep -c '\.symtab' || true)" 0
done
expect "zip alignment" "$(zipalign -c 4 "$apk" >/dev/null 2>&1 && echo right)" right

badging=$(aapt2 dump badging "$apk")
expect "target SDK" "$(echo "$badging" | sed -n "s/^targetSdkVersion:'\(.*\)'/\1/p")" $target_sdk
expect permissions "$(echo "$badging" | sed -n "s/^uses-permission: name='\([^']*\)'.*/\1/p" | sed 's/^android.permission.//' | words)" "$permissions"
expect "marks of a debug build" "$(echo "$badging" | grep -c application-debuggable || true)" 0

# Fyne's public key makes only a v1 signature.
signature=$(apksigner verify --verbose --print-certs "$apk" 2>&1 || true)
expect "v2 signature" "$(echo "$signature" | sed -n 's/^Verified using v2 scheme.*: //p')" true

bytes=$(($(wc -c <"$apk")))
expect "size of $bytes bytes within $most_megabytes MB" "$([ $bytes -le $((most_megabytes * 1000000)) ] && echo yes)" yes

[ $faults = 0 ] || exit 1
echo "$apk: $bytes bytes"
echo "$signature" | grep 'certificate \(DN\|SHA-256\)'
