//! Tells the features that matter in a fight from those that do not.

use super::Feature;
use crate::monsters::text::pattern;

/// Whether a feature has no bearing on a fight on flat, lit, dry ground, once it has begun.
pub(super) fn is_harmless(feature: &Feature) -> bool {
    let text = feature.text.as_str();
    let only_one_sentence = !text.trim_end_matches('.').contains(". ");
    let already_counted =
        pattern!(r"\(included in (?:the|its) attacks?\)").is_match(text) && only_one_sentence;
    let same_in_each_form = pattern!(r"polymorph|shape-shift").is_match(text)
        && pattern!(r"statistics(?:, other than its [\w ]+,)? are the same|speed changes? noted|except for the speed").is_match(text)
        && !text.contains("mist");
    let outside_a_fight = pattern!(
        r"(?x) ^(?:Amphibious|Water\ Breathing|Hold\ Breath|Limited\ Amphibiousness|Keen\ .*|Echolocation
        |Blind\ Senses|Devil's\ Sight|Ethereal\ Sight|Web\ Sense|Sense\ Magic|Iron\ Scent|Treasure\ Sense
        |Faultless\ Tracker|Divine\ Awareness|Wakeful|Inscrutable|Shielded\ Mind|Labyrinthine\ Recall
        |.*Telepath.*|Speak\ with\ .*|Mimicry|Read\ Thoughts|Heart\ Sight|Detect|Shriek|False\ Appearance
        |.*Camouflage|Illusory\ Appearance|.*Illumination|Spider\ Climb|Web\ Walker|Ice\ Walk|Earth\ Glide
        |Tunneler|Amorphous|Air\ Form|Water\ Form|Swarm|Standing\ Leap|Running\ Leap|Leap|Beast\ of\ Burden
        |Siege\ Monster|Immutable\ Form|.*Rejuvenation|.*Restoration|Elemental\ Demise|Ephemeral
        |Change\ Shape|Rock\ Catching|Tail\ Spike\ Regrowth|Nightmare\ Haunting|Unusual\ Nature|Constructed\ Nature|Undead\ Nature)$"
    );
    // A familiar name does not excuse a homebrew trait that does harm under it.
    let fights = pattern!(r"<|saving throws? or|attack rolls?|\bac\b").is_match(text);
    let cannot_arise = pattern!(
        r"^[^.]*(?:if it is underwater|while underwater|against a small or smaller target)"
    )
    .is_match(text);
    already_counted && !text.contains("are magical")
        || cannot_arise
        || same_in_each_form
        || outside_a_fight.is_match(&feature.title.name) && !fights
        || pattern!(r"^[^.]* makes a wisdom \(perception\) check\.?$").is_match(text)
}
