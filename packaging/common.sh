# shellcheck shell=sh disable=SC2034,SC2154
# What package.sh and cross.sh share. They run from the root of the checkout, and set $dist.

GO=${GO:-go}
root=$PWD

detail() {
	sed -n "s/^ *$1 = \"\(.*\)\"/\1/p" "$root/FyneApp.toml"
}

version=$(detail Version)
app_id=$(detail ID)
# Android wants a number that rises with every version.
version_code=$(echo "$version" | awk -F. '{ print $1 * 10000 + $2 * 100 + $3 }')

have() {
	command -v "$1" >/dev/null 2>&1
}

fail() {
	printf '%s\n' "$@" >&2
	exit 1
}

# Fyne's tools write into the folder that they build, so they get a copy: $work/source.
# It is kept near the checkout, because a container may not be allowed to see /tmp.
enter_copy() {
	mkdir -p bin "$dist"
	work=$(mktemp -d "$root/bin/work.XXXXXX")
	trap 'rm -rf "$work"' EXIT
	trap 'exit 1' HUP INT TERM
	umask 022
	mkdir "$work/source"
	for entry in *; do
		case $entry in
		bin | dist | recess | recess.exe | recess-cli) ;;
		*) cp -R "$entry" "$work/source" ;;
		esac
	done
	cd "$work/source" || exit
	sed "s/^<manifest /&android:versionCode=\"$version_code\" android:versionName=\"$version\" /" \
		"$root/AndroidManifest.xml" >AndroidManifest.xml
}

# zip_into FILE FOLDER ENTRY. On its own, zip would add to a file from an earlier run.
zip_into() {
	rm -f "$1"
	(cd "$2" && zip -qry "$1" "$3")
}

# Apple's systems refuse the local network to an app whose Info.plist does not say what it is for.
declare_local_network() {
	plutil -replace NSLocalNetworkUsageDescription -string "Recess finds and hosts games of Snake on your network." "$1"
	plutil -replace NSBonjourServices -json '["_recess._tcp"]' "$1"
}

# finish_mac_app APP FILE. The signature, which names nobody, has to follow the change to Info.plist.
finish_mac_app() {
	declare_local_network "$1/Contents/Info.plist"
	codesign --force --sign - "$1"
	zip_into "$2" "$(dirname "$1")" "$(basename "$1")"
}

write_checksums() {
	cd "$dist" || exit
	if have sha256sum; then sha256sum recess*; else shasum -a 256 recess*; fi >SHA256SUMS
	echo "The packages are in $dist:"
	sed 's/^[^ ]*//' SHA256SUMS
}
