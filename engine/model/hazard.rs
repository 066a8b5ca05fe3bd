//! The dangers that a path or a host does not show.

use strum::{EnumIter, EnumString, IntoStaticStr, VariantNames};

/// Something that a command is known to do, and that is dangerous wherever it happens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Hazard {
    /// Overwriting or deleting shared history.
    ForcePush,
    /// Formatting, partitioning or wiping a device.
    Disk,
    /// Becoming another user.
    Sudo,
    /// Opening a shell on another host.
    Ssh,
    /// Making files writable by everyone.
    #[strum(serialize = "chmod-777")]
    WritableByAll,
    /// Starting an agent with its permissions off.
    AgentUnguarded,
    /// Rewriting a pushed branch other than the default one, with a lease.
    ForceWithLease,
    /// Losing uncommitted work.
    DiscardWork,
    /// Losing reflogs, stashes or unreachable objects.
    DropRecovery,
    /// Destroying a remote resource.
    DestroyRemote,
    /// Destroying a database's or a volume's contents.
    DestroyData,
    /// Printing a token, a key or a stored secret.
    RevealSecret,
    /// Deleting a tree from inline code.
    InlineDelete,
    /// Disrupting the whole machine.
    System,
    /// Changing what hallpass allows or records.
    ChangeHallpass,
}
