# shellcheck shell=sh
# Does with files what `fyne package --os ios` of fyne.io/tools v1.7.4 does. It always leaves DWARF out.
set -eu
echo "fyne $*" >>"$CALLS"
[ "$1 $2 $3" = "package --os ios" ]
echo "Build = 2" >>FyneApp.toml
rm -rf Recess.app
mkdir Recess.app
echo stripped >Recess.app/main
