<script lang="ts">
  import { backup, privacy as say } from "../../messages";
  import PageHeader from "../../ui/PageHeader.svelte";
  import { href } from "../../ui/route";
  import DownloadsCard from "./DownloadsCard.svelte";
  import Hosts from "./Hosts.svelte";
  import Sheet from "./Sheet.svelte";
  import Stored from "./Stored.svelte";

  let { path }: { path: string[] } = $props();
</script>

{#if path[0] === "sheet"}
  <Sheet />
{:else}
  <PageHeader title={say.title} lead={say.lead}>
    <a class="button" href={href("backup")}>{backup.title}</a>
    <a class="button" href={href("privacy", "sheet")}>{say.sheet.title}</a>
  </PageHeader>
  <DownloadsCard />
  <section class="card stack"><Hosts /></section>
  <section class="card stack"><Stored /></section>
{/if}
