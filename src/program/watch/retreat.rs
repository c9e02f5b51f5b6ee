//! From `rustc`'s errors about a copy to what the next copy leaves out.

use super::copy::edits::Edited;
use super::copy::{CopiedFile, Detail, Probe, Retreats, Spot};
use super::program::Program;
use super::protocol::Unseen;
use super::rustc::{Complaint, Mark};

/// `rustc` tells of only one use after each move, so errors can come one at a time. From this round
/// on, a variable that causes one loses all its later probes.
const IMPATIENT_ROUND: usize = 4;
/// From this one on, any error costs its function some detail.
const LAST_CAREFUL_ROUND: usize = 8;

/// A copy that did not compile.
pub struct Round<'a> {
    /// From 1.
    pub number: usize,
    pub program: &'a Program,
    pub files: &'a [CopiedFile],
    pub copies: &'a [Edited],
}

impl Round<'_> {
    fn source_of(&self, mark: &Mark) -> Option<usize> {
        self.program.sources.iter().position(|source| source.name == mark.file)
    }

    fn probe_at(&self, mark: &Mark) -> Option<&Probe> {
        let source = self.source_of(mark)?;
        let edit = self.copies[source].edit_at(mark.offset)?;
        self.files[source].probes.iter().find(|probe| probe.edit == edit)
    }

    /// Gives the errors that no probe of a variable explains.
    pub fn drop_probes<'c>(
        &self,
        complaints: &'c [Complaint],
        retreats: &mut Retreats,
    ) -> Vec<&'c Complaint> {
        let mut unexplained = Vec::new();
        for complaint in complaints {
            let probes = |is_primary: bool| {
                let marks =
                    complaint.marks.iter().filter(move |mark| mark.is_primary == is_primary);
                marks.filter_map(|mark| self.probe_at(mark))
            };
            let (probe, why) = match (probes(true).next(), complaint.code.as_str()) {
                (Some(probe), "E0381" | "E0382") => (Some(probe), Unseen::Moved),
                (Some(probe), "E0501" | "E0502" | "E0503") => (Some(probe), Unseen::Borrowed),
                (probe, _) => (probe.or(probes(false).next_back()), Unseen::Barred),
            };
            match probe.filter(|_| self.number < LAST_CAREFUL_ROUND) {
                Some(probe) => self.drop_probe(probe, why, retreats),
                None => unexplained.push(complaint),
            }
        }
        unexplained
    }

    fn drop_probe(&self, probe: &Probe, why: Unseen, retreats: &mut Retreats) {
        let mut drop = |probe: &Probe, why: Unseen| {
            let known = retreats.probes.entry(probe.id).or_insert(why);
            *known = why.max(*known);
        };
        drop(probe, why);
        let all = self.files[probe.id.at.source].probes.iter();
        let mut later: Vec<_> =
            all.filter(|it| it.id.variable == probe.id.variable && it.id != probe.id).collect();
        later
            .retain(|it| it.id.at.offset >= probe.reach.start && it.id.at.offset != it.id.variable);
        later.sort_by_key(|it| it.id.at.offset);
        if why == Unseen::Moved {
            let still_moved = later
                .iter()
                .take_while(|it| it.id.at.offset <= probe.reach.end && !it.follows_assignment);
            still_moved.for_each(|it| drop(it, Unseen::Moved));
        }
        if why != Unseen::Borrowed && self.number >= IMPATIENT_ROUND {
            later.iter().for_each(|it| drop(it, Unseen::Barred));
        }
    }

    /// Takes detail from where `complaints` point. Gives false if there is none left to take.
    pub fn coarsen(&self, complaints: &[&Complaint], retreats: &mut Retreats) -> bool {
        // A `const fn` loses its `const` to have probes, and a constant may need it.
        if !retreats.keeps_const && complaints.iter().any(|complaint| complaint.code == "E0015") {
            retreats.keeps_const = true;
            return true;
        }
        let mut has_retreated = complaints.is_empty();
        for complaint in complaints {
            has_retreated |= complaint.marks.iter().any(|mark| self.coarsen_at(mark, retreats));
        }
        if !has_retreated {
            has_retreated = retreats.ceiling > Detail::Nothing;
            retreats.ceiling = retreats.ceiling.coarser();
        }
        has_retreated
    }

    fn coarsen_at(&self, mark: &Mark, retreats: &mut Retreats) -> bool {
        let Some(source) = self.source_of(mark) else { return false };
        let (file, copy) = (&self.files[source], &self.copies[source]);
        if let Some((spot, _)) =
            file.types.iter().find(|(_, edit)| Some(*edit) == copy.edit_at(mark.offset))
        {
            retreats.types.insert(*spot);
            return true;
        }
        let offset = copy.original_offset(mark.offset);
        let around =
            file.functions.iter().filter(|(range, _)| range.start <= offset && offset <= range.end);
        let Some((range, detail)) = around.min_by_key(|(range, _)| range.len()) else {
            return false;
        };
        retreats.functions.insert(Spot { source, offset: range.start }, detail.coarser());
        true
    }
}

impl Detail {
    fn coarser(self) -> Self {
        if self == Self::Everything { Self::Statements } else { Self::Nothing }
    }
}
