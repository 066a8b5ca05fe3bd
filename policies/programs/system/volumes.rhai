//! volumes: volume managers and mounting. Listing is harmless; erasing and destroying are not.
//! programs: diskutil mount umount cryptsetup zfs zpool lvremove vgremove pvremove pvcreate mdadm nvme hdparm tmutil
//! inert: --help --version
//> allow    diskutil list
//> deny     diskutil eraseDisk APFS Empty disk2
//> deny     diskutil apfs deleteVolume disk1s5
//> allow    mount
//> never    mount /dev/sdb1 /mnt
//> never    umount /mnt
//> never    cryptsetup status root
//> deny     cryptsetup -q luksFormat /dev/sdb1
//> never    zfs destroy -nv tank/data
//> ask      zfs destroy -r tank/data
//> deny     zpool destroy tank
//> never    lvremove --test vg/data
//> deny     lvremove -f vg/data
//> deny     vgremove vg
//> deny     pvremove /dev/sdb
//> deny     pvcreate /dev/sdb
//> deny     mdadm --zero-superblock /dev/sdb
//> deny     nvme format /dev/nvme0n1
//> deny     hdparm --security-erase x /dev/sdb
//> ask      tmutil delete -p /Volumes/Backup/old
let words = part.args;
if part.name == "mount" && words.is_empty() || part.name == "diskutil" && words.at(0).among("list info") {
    return ignores(words);
}
opaque("works on volumes in a way that is not followed");
if words.among("--help") { return; }
let wipes = switch part.name {
    "diskutil" => (words.at(0) + "." + words.at(1)).to_lower().among(`erase* *erase.* reformat.* zerodisk.* randomdisk.*
        partitiondisk.* splitpartition.* *.erase* apfs.deletevolume* apfs.deletecontainer`),
    "cryptsetup" => words.among("luksFormat luksErase erase"),
    "zpool" => words.at(0).among("destroy labelclear create") && !words.among("-n"),
    "lvremove" | "vgremove" | "pvremove" | "pvcreate" => !words.among("-t --test"),
    "mdadm" => words.among("--zero-superblock --create -C"),
    "nvme" => words.at(0).among("format sanitize delete-ns"),
    "hdparm" => words.among("--security-erase* --trim-sector-ranges*"),
    _ => false,
};
if wipes { hazard("disk"); }
if part.name == "zfs" && words.at(0).among("destroy rollback") && !words.among("-*n*")
    || part.name == "tmutil" && words.at(0) == "delete" {
    hazard("destroy-data");
}
