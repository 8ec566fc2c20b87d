#!/bin/sh
# Installs the system packages that Recess needs and this machine lacks.
# Prints nothing, and needs no rights, when nothing is missing.
set -eu

compiler=${CC:-gcc}
compiler=${compiler%% *}

# A row is a way to tell that a need is met, then its package for apt, dnf and
# pacman. Asking for the program or library first accepts one that came from
# elsewhere. "package" rows have no such sign: only the package manager knows.
# A dash means that a system does without.
build_needs() {
	need program:"$compiler"     gcc              gcc                gcc
	need package                 libc6-dev        glibc-devel        glibc
	need program:pkg-config      pkg-config       pkgconf-pkg-config pkgconf
	need library:gl              libgl1-mesa-dev  mesa-libGL-devel   libglvnd
	need library:x11             libx11-dev       libX11-devel       libx11
	need library:xcursor         libxcursor-dev   libXcursor-devel   libxcursor
	need library:xi              libxi-dev        libXi-devel        libxi
	need library:xinerama        libxinerama-dev  libXinerama-devel  libxinerama
	need library:xrandr          libxrandr-dev    libXrandr-devel    libxrandr
	need library:xxf86vm         libxxf86vm-dev   libXxf86vm-devel   libxxf86vm
	need library:wayland-client  libwayland-dev   wayland-devel      wayland
	need library:xkbcommon       libxkbcommon-dev libxkbcommon-devel libxkbcommon
	need library:alsa            libasound2-dev   alsa-lib-devel     alsa-lib
	# Mesa's drivers, among them the software one that Xvfb uses.
	need package                 libgl1-mesa-dri  mesa-dri-drivers   mesa
}

test_needs() {
	# For a bare system: go fetches modules over TLS, and the API is compared with that of an earlier commit.
	need program:make      make          make                 make
	need program:git       git           git                  git
	need package           ca-certificates ca-certificates    ca-certificates
	need program:Xvfb      xvfb          xorg-x11-server-Xvfb xorg-server-xvfb
	need program:xdotool   xdotool       xdotool              xdotool
	need program:openbox   openbox       openbox              openbox
	need program:setxkbmap x11-xkb-utils setxkbmap            xorg-setxkbmap
	need program:sway      sway          sway                 sway
	need program:grim      grim          grim                 grim
	# On Wayland, OpenGL comes through EGL.
	need package           libegl-mesa0  mesa-libEGL          -
	# The monkey test runs only confined.
	need program:bwrap     bubblewrap    bubblewrap           bubblewrap
	need program:xz        xz-utils      xz                   xz
	# Fyne brings no Chinese glyphs.
	need package fonts-wqy-microhei wqy-microhei-fonts wqy-microhei
}

package_needs() {
	need program:x86_64-w64-mingw32-gcc gcc-mingw-w64-x86-64 mingw64-gcc mingw-w64-gcc
	need program:aarch64-linux-gnu-gcc  gcc-aarch64-linux-gnu -          -
	need package                        libc6-dev-arm64-cross -          -
	need program:xz                     xz-utils             xz          xz
	need program:zip                    zip                  zip         zip
	need program:dpkg-shlibdeps         dpkg-dev             -           -
}

prove_needs() {
	need program:unzip                 unzip              unzip              unzip
	need program:wine                  wine               wine               wine
	need package                       wine64             -                  -
	need program:desktop-file-validate desktop-file-utils desktop-file-utils desktop-file-utils
	need program:update-mime-database  shared-mime-info   shared-mime-info   shared-mime-info
	need program:appstreamcli          appstream          appstream          appstream
	need program:nginx                 -                  nginx              nginx
	need program:ip                    iproute2           iproute            iproute2
	need program:qemu-aarch64          qemu-user          qemu-user          qemu-user
	need package                       sgt-puzzles        -                  -
	for package in aapt apksigner zipalign android-framework-res default-jdk-headless sqlite3; do need package $package - -; done
}

have() {
	command -v "$1" >/dev/null 2>&1
}

fail() {
	printf '%s\n' "$@" >&2
	exit 1
}

find_manager() {
	for manager in apt-get dnf pacman; do
		if have "$manager"; then return; fi
	done
	manager=unknown
}

is_met() {
	case $1 in
	program:*) have "${1#*:}" ;;
	library:*) pkg-config --exists "${1#*:}" 2>/dev/null ;;
	package) [ "$manager" = unknown ] ;;
	esac
}

is_installed() {
	case $manager in
	apt-get)
		case $(dpkg-query --show --showformat '${Status}' "$1" 2>/dev/null) in
		*'ok installed'*) ;;
		*) return 1 ;;
		esac
		;;
	dnf) rpm --query --whatprovides "$1" >/dev/null 2>&1 ;;
	pacman) pacman --deptest "$1" >/dev/null 2>&1 ;;
	unknown) return 1 ;;
	esac
}

need() {
	if is_met "$1"; then return; fi
	case $manager in
	apt-get) package=$2 ;;
	dnf) package=$3 ;;
	pacman) package=$4 ;;
	unknown) package=${1#*:} ;;
	esac
	case "$missing " in *" $package "*) return ;; esac
	[ "$package" = - ] || is_installed "$package" || missing="$missing $package"
}

install_missing() {
	case $manager in
	apt-get) install="apt-get install -y --no-install-recommends$missing" ;;
	dnf) install="dnf install -y$missing" ;;
	pacman) install="pacman -S --needed --noconfirm$missing" ;;
	unknown)
		fail "Recess needs these programs and libraries (with their headers):$missing" \
			"There is no apt, dnf or pacman here, so install them with this system's package manager."
		;;
	esac

	sudo=
	if [ "$(id -u)" != 0 ]; then
		have sudo || fail "Recess needs these system packages:$missing" \
			"There is no sudo here, so run this as root:" "  $install"
		sudo=sudo
	fi

	echo "Installing the system packages that Recess needs${sudo:+, through sudo}:$missing"
	if [ "$manager" = apt-get ]; then
		export DEBIAN_FRONTEND=noninteractive
		# A fresh machine has no package lists. One broken source is no reason to stop.
		$sudo apt-get update -qq || true
	fi
	$sudo $install || fail "The packages could not be installed. Bring the system up to date, then run this as root:" \
		"  $install"
}

# Installed by apt, nginx would run as a service from then on. So it is only unpacked, in the checkout.
unpack_nginx() {
	if have nginx || [ -x bin/nginx/usr/sbin/nginx ]; then return; fi
	echo "Unpacking nginx in bin/nginx"
	mkdir -p bin/nginx
	cd bin/nginx
	# The program is in the one or the other, from release to release.
	apt-get download nginx nginx-core || fail "nginx could not be fetched. Run apt-get update as root."
	for deb in *.deb; do
		dpkg-deb --extract "$deb" .
	done
}

# On these systems a C compiler is all that a build needs.
require_compiler() {
	have "$compiler" || have clang ||
		fail "Recess needs a C compiler. docs/reference/building.md has the steps for $1."
}

case ${1:-} in
build | test | package | prove) ;;
*)
	echo "usage: $0 build|test|package|prove" >&2
	exit 2
	;;
esac

case $(uname -s) in
Darwin)
	# Without the developer tools, the compilers on PATH are only stubs.
	xcode-select -p >/dev/null 2>&1 ||
		fail "Recess needs Apple's command line tools. docs/reference/building.md has the steps for macOS."
	require_compiler macOS
	;;
MINGW* | MSYS* | CYGWIN* | Windows*) require_compiler Windows ;;
*)
	missing=
	find_manager
	build_needs
	case $1 in
	test) test_needs ;;
	package) package_needs ;;
	prove) test_needs; package_needs; prove_needs ;;
	esac
	if [ -n "$missing" ]; then install_missing; fi
	if [ "$1" = prove ] && [ "$manager" = apt-get ]; then unpack_nginx; fi
	;;
esac
