#!/bin/sh
# Writes to dist/ the packages that need no container. With no arguments, all that this system can build but the APK.
set -eu
. packaging/common.sh
dist=$root/dist
FYNE=${FYNE:-fyne}

# build_cli OS ARCH FOLDER
build_cli() {
	CGO_ENABLED=0 GOOS=$1 GOARCH=$2 "$GO" build -trimpath -ldflags "-s -w -X main.version=$version" -o "$3/" ./app/recess-cli
}

package_cli() {
	for platform in linux-amd64 linux-arm64 windows-amd64 darwin-amd64 darwin-arm64; do
		os=${platform%-*}
		name=recess-cli-$version-$(echo "$platform" | sed s/darwin/macos/)
		build_cli "$os" "${platform#*-}" "$work/$name"
		licences "$os" ./app/recess-cli >"$work/$name/LICENSE.txt"
		if [ "$os" = linux ]; then cp packaging/systemd/recess.service packaging/nginx/recess.conf "$work/$name"; fi
		if [ "$os" = windows ]; then
			zip_into "$dist/$name.zip" "$work" "$name"
		else
			tar -czf "$dist/$name.tar.gz" -C "$work" "$name"
		fi
	done
}

package_linux() {
	arch=$("$GO" env GOARCH)
	"$FYNE" package --os linux --release
	finish_archive Recess.tar.xz linux "$arch"
	if [ -f /etc/debian_version ]; then
		package_deb "$work/recess"
	else
		echo "No .deb: only Debian and its kin can work out its dependencies."
	fi
}

# On any other system, apt's sources need not have Arm's packages.
builds_for_arm() {
	grep -qsx ID=debian /etc/os-release && [ "$("$GO" env GOARCH)" = amd64 ]
}

package_linux_arm64() (
	builds_for_arm || fail "linux-arm64 is built on Debian for amd64. On an Arm machine, build the target linux."
	export ARM64_ROOT="$root/bin/arm64-root"
	sh packaging/arm64/fetch-root.sh "$ARM64_ROOT"
	export PATH="$root/packaging/arm64:$PATH" PKG_CONFIG_PATH=
	export PKG_CONFIG_LIBDIR="$ARM64_ROOT/usr/lib/aarch64-linux-gnu/pkgconfig:$ARM64_ROOT/usr/share/pkgconfig"
	CC=arm64-gcc GOARCH=arm64 "$FYNE" package --os linux --release
	finish_archive Recess.tar.xz linux arm64
)

# fill TEMPLATE prints a file of packaging/linux with its @NAMES@ filled in.
fill() {
	sed -e "s/@VERSION@/$version/; s/@ARCH@/$deb_arch/; s/@SIZE@/$size/" \
		-e "s/@LIBRARIES@/$libraries/; s|@MEDIATYPES@|$mediatypes|" "packaging/linux/$1"
}

# package_deb ARCHIVE repacks the unpacked Linux archive.
package_deb() {
	deb=$work/deb
	share=$deb/usr/share
	types=$(sed -n 's/.*<mime-type type="\(.*\)">/\1/p' packaging/linux/file-types.xml)
	mkdir -p "$deb/DEBIAN" "$share/applications" "$share/metainfo"

	install -D "$1"/usr/local/bin/recess "$deb/usr/bin/recess"
	build_cli linux "$arch" "$deb/usr/bin"
	sed "/^Exec=/a MimeType=$(echo "$types" | tr '\n' ';')" "$1/usr/local/share/applications/$app_id.desktop" \
		>"$share/applications/$app_id.desktop"
	for side in 16 24 32 48 64 128 256 512; do
		mkdir -p "$share/icons/hicolor/${side}x$side/apps"
		"$GO" run ./packaging/resize "$side" <Icon.png >"$share/icons/hicolor/${side}x$side/apps/$app_id.png"
	done
	install -Dm644 packaging/linux/file-types.xml "$share/mime/packages/$app_id.xml"
	mkdir -p "$share/doc/recess"
	licences linux . ./app/recess-cli >"$share/doc/recess/copyright"

	# dpkg-shlibdeps insists on a debian/control, and needs nothing from it.
	mkdir debian && touch debian/control
	libraries=$(dpkg-shlibdeps -O --warnings=0 "$deb/usr/bin/recess")
	libraries=${libraries#*Depends=}
	mediatypes=$(echo "$types" | sed 's|.*|<mediatype>&</mediatype>|' | tr -d '\n')
	deb_arch=$(dpkg --print-architecture)
	size=$(du -sk "$deb/usr" | cut -f1)
	fill metainfo.xml >"$share/metainfo/$app_id.metainfo.xml"
	fill control >"$deb/DEBIAN/control"
	(cd "$deb" && find usr -type f -exec md5sum {} +) >"$deb/DEBIAN/md5sums"
	dpkg-deb --root-owner-group -Zxz --build "$deb" "$dist/recess_${version}_$deb_arch.deb" >/dev/null
}

package_windows() {
	CC=x86_64-w64-mingw32-gcc GOARCH=amd64 "$FYNE" package --os windows --release
	finish_windows_zip Recess.exe
}

package_macos() {
	"$FYNE" package --os darwin --release
	finish_mac_app Recess.app "$dist/recess-$version-macos-$("$GO" env GOARCH).zip"
}

package_android() {
	[ -d "${ANDROID_NDK_HOME:-}" ] || fail "The APK needs Android's NDK. Set ANDROID_NDK_HOME to its folder."
	mkdir assets
	licences android . >assets/LICENSE.txt
	CGO_LDFLAGS=-Wl,-z,max-page-size=16384 "$FYNE" package --os "${ANDROID_ARCHES:-android/arm64,android/arm}" --release
	sh packaging/android/finish.sh Recess.apk "$dist/recess-$version-android.apk"
}

if [ $# = 0 ]; then
	case $(uname -s) in
	Linux)
		set -- cli linux windows
		if builds_for_arm; then set -- "$@" linux-arm64; fi
		;;
	Darwin) set -- cli macos ;;
	*) set -- cli ;;
	esac
fi
for target; do
	case $target in
	cli | linux | linux-arm64 | windows | macos | android) ;;
	*) fail "The targets are cli, linux, linux-arm64, windows, macos and android, not $target." ;;
	esac
done

enter_copy
for target; do
	echo "Packaging Recess $version: $target"
	# Each run of fyne raises the build number.
	cp "$root/FyneApp.toml" .
	"package_$(echo "$target" | tr - _)"
done
write_checksums
