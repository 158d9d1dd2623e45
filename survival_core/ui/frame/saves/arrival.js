// Before Streamlit reads the address: it may name only a campaign that this browser has saved.
// So somebody else's link becomes a campaign of its own, even one that began as a copy of ours.
const address = new URL(location);
const [id] = address.searchParams.get("c")?.split(".") ?? [];

if (id && !versions(id).length) {
  window.unknownCampaign = { id, address: address.href }; // A spare copy may yet bring it back.
  address.searchParams.delete("c");
} else if (!id) {
  // An address from format 1 names no campaign, and is known by its link.
  const saved = versions().find((each) => each.format === 1 && each.code === address.searchParams.get("s"));
  if (saved) address.searchParams.set("c", `${saved.id}.${saved.at}`);
}
if (address.href !== location.href) history.replaceState(history.state, "", address);

// Only a newcomer is welcomed, and that is settled before anything is drawn.
if (!location.search) document.documentElement.toggleAttribute("data-has-saves", versions().length > 0);
