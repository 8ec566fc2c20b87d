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

# licences OS PACKAGE... prints the licence of Recess, and of all that is linked into those programs.
licences() {
	system=$1
	shift
	cat LICENSE
	modules=$(CGO_ENABLED=1 GOOS=$system "$GO" list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' "$@")
	printf '%s\n' "Go $("$GO" env GOROOT)" "$modules" | sort -u | while read -r module dir; do
		for text in "$dir"/LICEN[CS]E* "$dir"/COPYING* "$dir"/glfw/LICENSE* "$dir"/theme/font/LICENSE*; do
			if [ -f "$text" ]; then
				printf '\n\n==== %s: %s\n\n' "$module" "${text#"$dir"/}"
				cat "$text"
			fi
		done
	done
}

# finish_archive FILE OS ARCH repacks what fyne made for Linux or FreeBSD, and leaves it unpacked in $work/recess.
finish_archive() {
	rm -rf "$work/recess" "$work/unpacked"
	mkdir "$work/unpacked"
	tar -xf "$1" -C "$work/unpacked"
	# The archive has a folder at its top, except where fyne-cross called fyne.
	makefile=$(find "$work/unpacked" -name Makefile)
	[ -f "$makefile" ] || fail "$1 is not an archive of fyne package."
	mv "$(dirname "$makefile")" "$work/recess"
	GOARCH=$3 licences "$2" . >"$work/recess/LICENSE.txt"
	tar --owner 0 --group 0 -cJf "$dist/recess-$version-$2-$3.tar.xz" -C "$work" recess
}

# finish_windows_zip EXE
finish_windows_zip() {
	name=recess-$version-windows-amd64
	mkdir "$work/$name"
	mv "$1" "$work/$name/Recess.exe"
	licences windows . >"$work/$name/LICENSE.txt"
	zip_into "$dist/$name.zip" "$work" "$name"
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
	licences darwin . >"$1/Contents/Resources/LICENSE.txt"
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
