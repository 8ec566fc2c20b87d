#!/bin/sh
# Unpacks Debian's arm64 headers and libraries in the given folder, unless they are there already.
# Installing them in the system would need root, and would upgrade its own C library and Mesa to match.
set -eu
target=$1

# Mesa's drivers are for running under qemu-user.
packages="libgl1-mesa-dev libx11-dev libxcursor-dev libxi-dev libxinerama-dev libxrandr-dev libxxf86vm-dev
libwayland-dev libxkbcommon-dev libasound2-dev libgl1-mesa-dri"
[ "$(cat "$target/packages" 2>/dev/null)" != "$packages" ] || exit 0

echo "Fetching the arm64 libraries into $target"
rm -rf "$target"
state=$target/apt
mkdir -p "$state/lists/partial" "$state/archives/partial"
touch "$state/status"

apt_get() {
	apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o APT::Sandbox::User="$(id -un)" \
		-o Dir::State="$state" -o Dir::State::status="$state/status" -o Dir::Cache="$state" "$@"
}

# One broken source is no reason to stop.
apt_get update || true
# shellcheck disable=SC2086 # a list of words
apt_get install --download-only --no-install-recommends $packages
for deb in "$state"/archives/*.deb; do
	dpkg-deb --extract "$deb" "$target"
done
rm -r "$state"
# From Debian 13 on, packages count on /lib being /usr/lib.
[ -e "$target/lib" ] || ln -s usr/lib "$target/lib"
echo "$packages" >"$target/packages"
