# shellcheck shell=sh disable=SC2034
# What the APK is made with and held to.

# Android 16 tells no Back to an app that targets it, unless by a callback that Fyne's activity lacks.
target_sdk=35
min_sdk=24
app_id=games.recess.arcade

if [ -d "${ANDROID_HOME:-}/build-tools" ]; then
	tools=$(find "$ANDROID_HOME/build-tools" -mindepth 1 -maxdepth 1 | sort -V | tail -n 1)
	PATH=$tools:$ANDROID_HOME/platform-tools:$PATH
fi

fail() {
	printf '%s\n' "$@" >&2
	exit 1
}

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'exit 1' HUP INT TERM
