//! mkfs: programs that format, partition or wipe a device. An image file is no disk.
//! programs: mkfs mkfs.* mke2fs mkswap mkdosfs mkntfs newfs* wipefs blkdiscard fdisk sfdisk cfdisk gdisk sgdisk parted
//! inert: --help --version
//> deny     mkfs -t ext4 /dev/sdb1
//> deny     mkfs.vfat -n BOOT /dev/sdb1
//> deny     mkfs.ext4 "$DEVICE"
//> never    mkfs.ext4 -F disk.img
//> never    mke2fs -n /dev/sdb1
//> deny     mkswap /dev/sdb2
//> deny     mkdosfs /dev/sdb1
//> deny     mkntfs /dev/sdb1
//> deny     newfs_apfs disk2s1
//> never    wipefs /dev/sda
//> never    wipefs -an /dev/sda
//> deny     wipefs -af /dev/sda
//> deny     blkdiscard /dev/nvme0n1
//> never    fdisk -l /dev/sda
//> deny     fdisk /dev/sda
//> never    sfdisk --dump /dev/sda
//> deny     cfdisk /dev/sda
//> deny     gdisk /dev/sda
//> never    sgdisk -p /dev/sda
//> deny     sgdisk -p --zap-all /dev/sda
//> never    parted /dev/sda unit MB print
//> deny     parted -s /dev/sda mklabel gpt print
//> does delete /dev/sdb1: mkfs -t ext4 /dev/sdb1
//> never    mkfs.ext4 -d . disk.img
opaque("works on devices or disk images in a way that is not followed");
let words = part.args;
if words.among("--help") { return; }
let looks = switch part.name {
    "wipefs" => {
        let args = part.options("-a|--all -o|--offset= -n|--no-act");
        args.has("-n") || !args.has("-a -o")
    }
    "fdisk" | "gdisk" => words.among("-l -lu --list -x --list-details"),
    "sfdisk" => words.among("-l --list -d --dump -J --json -n --no-act -V --verify"),
    "sgdisk" => words.among("-P --pretend") || words.all(|word| word.among("-p --print -v --verify -i --info=* /*")),
    "parted" => words.among("-l --list print") && !words.among("mk* rm resize*"),
    "mke2fs" | "mkfs.ext2" | "mkfs.ext3" | "mkfs.ext4" => words.among("-n"),
    _ => false,
};
if !looks && (words.among("*/dev/* disk*s*") || !known(words.joined(" "))) { hazard("disk"); }
if !looks && part.name.among("mk* newfs* wipefs blkdiscard") {
    // These take a label, a size or a folder to copy in, which must not pass for the device.
    let is_fat = part.name.among("*fat *dos*");
    let source = if part.name.among("mke2fs mkfs mkfs.ext*") { " -d=" } else { "" };
    deletes(part.options(if is_fat { "-n= -F=" } else { "-t= -L= -U= -b= -O= -E=" + source }).operands);
}
