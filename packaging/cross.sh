#!/bin/sh
# Writes packages to dist/cross/ with fyne-cross. With no arguments, all that this system can build.
set -eu
. packaging/common.sh
dist=$root/dist/cross
strip="-s -w"

everywhere="linux-amd64 linux-arm64 windows-amd64 freebsd-amd64 android"
on_a_mac="macos-amd64 macos-arm64 ios"
targets=$everywhere
if [ "$(uname -s)" = Darwin ]; then targets="$everywhere $on_a_mac"; fi

# check_tools names all that is missing at once.
check_tools() {
	engine=
	for candidate in docker podman; do
		if [ -z "$engine" ] && have "$candidate" && "$candidate" info >/dev/null 2>&1; then engine=$candidate; fi
	done
	set --
	have fyne-cross || set -- "$@" "  fyne-cross on PATH: go install github.com/fyne-io/fyne-cross@$FYNE_CROSS_VERSION"
	[ -n "$engine" ] || set -- "$@" "  Docker or Podman, installed and running"
	[ $# = 0 ] || fail "make cross needs:" "$@" "make package needs neither."
}

# build_image OS adds to that system's stock image what Recess needs, as recess-cross-OS.
build_image() {
	"$engine" build --tag "recess-cross-$1" --build-arg "FYNE_TOOL_VERSION=$FYNE_TOOL_VERSION" \
		--file "packaging/docker/$1.Dockerfile" packaging/docker
}

# cross OS [FLAG...] leaves the path of the package in $built.
cross() {
	os=$1
	shift
	rm -rf fyne-cross/dist
	cp "$root/FyneApp.toml" .
	fyne-cross "$os" -engine "$engine" -name Recess -app-id "$app_id" -app-version "$version" \
		-app-build "$version_code" -icon Icon.png "$@" .
	built=$(echo fyne-cross/dist/*/*)
	[ -e "$built" ] || fail "fyne-cross did not leave one package for $os: $built"
}

# fyne-cross has fyne build an app for iOS, and then looks for an .ipa. So this calls fyne itself.
package_ios() {
	certificate=${IOS_CERTIFICATE:-Apple Development}
	cp "$root/FyneApp.toml" .
	# With an empty profile, Xcode chooses one.
	fyne package --os ios --release --app-build "$version_code" --certificate "$certificate" --profile "${IOS_PROFILE:-}"
	licences ios . >Recess.app/LICENSE.txt
	declare_local_network Recess.app/Info.plist
	codesign --force --sign "$certificate" --preserve-metadata=identifier,entitlements Recess.app
	mkdir "$work/Payload"
	mv Recess.app "$work/Payload"
	zip_into "$file.ipa" "$work" Payload
}

package() {
	os=${1%-*}
	arch=${1#*-}
	file=$dist/recess-$version-$1
	case $os in
	linux)
		build_image linux
		cross linux -arch "$arch" -ldflags "$strip" -image recess-cross-linux
		finish_archive "$built" linux "$arch"
		;;
	freebsd)
		build_image freebsd
		# GLFW's Go side does not link there with Wayland in it.
		cross freebsd -arch "$arch" -ldflags "$strip" -image recess-cross-freebsd -tags x11
		finish_archive "$built" freebsd "$arch"
		;;
	windows)
		cross windows -arch "$arch" -ldflags "$strip"
		finish_windows_zip "fyne-cross/bin/$1/Recess.exe"
		;;
	android)
		build_image android
		mkdir -p assets
		licences android . >assets/LICENSE.txt
		cross android -image recess-cross-android
		mv "$built" "$file.apk"
		rm -r assets
		;;
	macos)
		cross darwin -arch "$arch" -ldflags "$strip"
		finish_mac_app "$built" "$file.zip"
		;;
	ios) package_ios ;;
	esac
}

# shellcheck disable=SC2086 # a list of words
[ $# != 0 ] || set -- $targets
for target; do
	case " $targets " in
	*" $target "*) ;;
	*) fail "The targets are $everywhere, and on a Mac $on_a_mac. Not $target." ;;
	esac
done

[ "$*" = ios ] || check_tools
enter_copy
for target; do
	echo "Packaging Recess $version: $target"
	package "$target"
done
write_checksums
