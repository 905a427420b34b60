#!/bin/sh
# Runs the Windows Node in C:\checkout. run.ts starts this in namespaces of its own and says where each part is.
# The cache is mounted under overlays, so a run changes nothing there.
set -eu

overlay() {
  layer=$(mktemp -d "$SCRATCH/layer-XXXXXX")
  mkdir -p "$layer/upper" "$layer/work" "$2"
  mount -t overlay overlay -o "lowerdir=$1,upperdir=$layer/upper,workdir=$layer/work" "$2"
}

root=$SCRATCH/root
drive=$root/mnt/drive_c
overlay "$DEBIAN" "$root"
overlay "$PREFIX" "$root/mnt"
overlay "$NODE/bin" "$drive/Program Files/nodejs"
overlay "$CLAUDE" "$drive/Program Files/claude"
overlay "$POWERSHELL/files/powershell" "$drive/Program Files/PowerShell"
overlay "$SCRATCH/checkout" "$drive/checkout"
overlay "$MODULES/node_modules" "$drive/checkout/node_modules"
overlay "$HOSTS/node_modules" "$drive/checkout/test/hosts/node_modules"
mount -t proc proc "$root/proc"
mount --rbind /dev "$root/dev"
ip link set lo up

# The Windows Node cannot write to a pipe of Linux, so the output goes through a file.
: >"$SCRATCH/output"
chroot "$root" env -i --chdir=/mnt/drive_c/checkout PATH=/usr/bin LANG=C.UTF-8 XDG_RUNTIME_DIR=/tmp \
  WINEPREFIX=/mnt WINEDEBUG=-all WINEDLLOVERRIDES='mshtml,winedbg.exe=' TEST_CLAUDE='C:\Program Files\claude\claude.exe' \
  WINEPATH='C:\Program Files\nodejs;C:\Program Files\claude;C:\Program Files\PowerShell' \
  wine 'C:\Program Files\nodejs\node.exe' "$@" </dev/null >>"$SCRATCH/output" 2>&1 &
tail --lines=+1 --follow --sleep-interval=0.2 --pid=$! "$SCRATCH/output"
wait $!
