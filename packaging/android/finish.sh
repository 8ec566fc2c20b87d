#!/bin/sh
# finish.sh IN.apk OUT.apk makes a release of what fyne package built, from the folder of AndroidManifest.xml and Icon.png.
# That tool targets SDK 29, leaves the symbols in, and signs with a key that everyone has.
set -eu
. "$(dirname "$0")/sdk.sh"

platform=${ANDROID_JAR:-${ANDROID_HOME:-}/platforms/android-$target_sdk/android.jar}
[ -f "$platform" ] || fail "The APK needs Android's SDK at ANDROID_HOME, with build-tools and platforms;android-$target_sdk."

mkdir -p "$scratch/res/mipmap-xxxhdpi"
cp Icon.png "$scratch/res/mipmap-xxxhdpi/icon.png"
sed 's|<application |&android:icon="@mipmap/icon" |' AndroidManifest.xml >"$scratch/AndroidManifest.xml"
aapt2 compile --dir "$scratch/res" -o "$scratch/res.zip"
aapt2 link -I "$platform" --manifest "$scratch/AndroidManifest.xml" --min-sdk-version $min_sdk --target-sdk-version $target_sdk \
	-o "$scratch/loose.apk" "$scratch/res.zip"

unzip -q "$1" classes.dex 'lib/*' 'assets/*' -d "$scratch/content"
strip=$(echo "$ANDROID_NDK_HOME"/toolchains/llvm/prebuilt/*/bin/llvm-strip)
"$strip" --strip-unneeded "$scratch"/content/lib/*/*.so
(cd "$scratch/content" && zip -qrD9 ../loose.apk .)
zipalign -f 4 "$scratch/loose.apk" "$scratch/aligned.apk"

if [ -z "${ANDROID_KEYSTORE:-}" ]; then
	echo "With no ANDROID_KEYSTORE, the APK gets a key that is thrown away. No other APK can update it."
	export ANDROID_KEYSTORE="$scratch/key" ANDROID_KEYSTORE_PASSWORD=thrown-away
	keytool -genkeypair -keystore "$ANDROID_KEYSTORE" -storepass:env ANDROID_KEYSTORE_PASSWORD -alias trial \
		-keyalg RSA -keysize 2048 -validity 10000 -dname "CN=Recess trial"
fi
apksigner sign --ks "$ANDROID_KEYSTORE" --ks-pass env:ANDROID_KEYSTORE_PASSWORD --v4-signing-enabled false \
	--out "$2" "$scratch/aligned.apk"
