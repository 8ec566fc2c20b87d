# shellcheck shell=sh
# Does with files what fyne-cross v1.6.1 does, with the stock images' fyne. A program says whether it was stripped.
set -eu
echo "fyne-cross $*" >>"$CALLS"
os=$1 arch='' tags='' program='with symbols'
# Only in a container does it ask fyne for a release build.
[ "$os" = darwin ] || program=stripped
while [ $# -gt 1 ]; do
	case $1 in
	-arch) arch=-$2 ;;
	-tags) tags=$2 ;;
	-ldflags) [ "$2" != "-s -w" ] || program=stripped ;;
	esac
	shift
done

echo "Build = 2" >>FyneApp.toml
bin=fyne-cross/bin/$os$arch dist=fyne-cross/dist/$os$arch tmp=fyne-cross/tmp/$os$arch
rm -rf "$bin" "$dist" "$tmp"
mkdir -p "$bin" "$dist" "$tmp"

case $os in
linux | freebsd)
	if [ "$os" = freebsd ] && [ "$tags" != x11 ]; then
		echo "undefined symbol: glfwGetWaylandWindow" >&2
		exit 1
	fi
	# The archive has no folder at its top.
	mkdir -p "$tmp/usr/local/bin"
	echo "$program" >"$tmp/usr/local/bin/recess"
	: >"$tmp/Makefile"
	tar -Jcf "$dist/Recess.tar.xz" -C "$tmp" usr Makefile
	;;
windows)
	echo "$program" >"$bin/Recess.exe"
	(cd "$bin" && zip -q "../../../$dist/Recess.zip" Recess.exe)
	;;
android) cp AndroidManifest.xml "$dist/Recess.apk" ;;
darwin)
	mkdir -p "$dist/Recess.app/Contents/MacOS" "$dist/Recess.app/Contents/Resources"
	echo "$program" >"$dist/Recess.app/Contents/MacOS/recess"
	;;
ios)
	# It moves *.ipa, of which there is none, and then renames what it takes to have moved.
	mkdir Recess.app
	mv "$tmp/Recess.app" "$dist"
	;;
esac
