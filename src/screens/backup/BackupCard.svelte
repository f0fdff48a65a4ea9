<script lang="ts">
  import { Problem } from "../../domain/problem";
  import { backup, common } from "../../messages";
  import { beginBackup, lastBackup } from "../../storage/backup-status.svelte";
  import { database, watch } from "../../storage/database";
  import { countKinds } from "../../storage/kinds";
  import { IN_MEMORY } from "../../storage/mode";
  import { live } from "../../ui/live.svelte";
  import Notice from "../../ui/Notice.svelte";
  import { saveFile } from "../../ui/save-file";
  import { Task } from "../../ui/task.svelte";
  import { inWorker } from "./in-worker";
  import { listed } from "./listed";
  import Passphrase from "./Passphrase.svelte";
  import Persistence from "./Persistence.svelte";

  /** Only advice: whoever gets the file can try passphrases for as long as they like. */
  const SHORTEST = 12;

  const say = backup.save;
  const counts = live(() => watch(() => countKinds(database)));
  const stored = $derived(listed(counts.value ?? {}));
  const last = $derived(lastBackup());
  const task = new Task();
  let encrypt = $state(false);
  let passphrase = $state("");
  let repeated = $state("");

  async function save(): Promise<void> {
    if (encrypt && passphrase !== repeated) throw new Problem("other-passphrase", say.mismatch);
    const done = beginBackup();
    const { name, blob, fault } = await inWorker((keeper) => keeper.backUp(encrypt ? passphrase : ""));
    saveFile(name, blob, "application/octet-stream");
    [passphrase, repeated] = ["", ""];
    if (fault) throw new Problem("damaged-row", say.faulty(fault));
    done();
  }
</script>

<section class="card stack" aria-label={say.title}>
  <h2>{say.title}</h2>
  {#if counts.value && !stored}
    <p>{say.empty}</p>
  {:else if stored}
    <p>{say.holds(stored)}</p>
    {#if !last}
      <Notice tone="warning">{say.never}</Notice>
    {:else if last.changedSince}
      <Notice tone="warning">{say.changed(common.date(last.at))}</Notice>
    {:else}
      <Notice tone="success">{say.current(common.date(last.at))}</Notice>
    {/if}
    <form class="stack" onsubmit={(event) => (event.preventDefault(), task.run(save))}>
      <label class="check"><input type="checkbox" bind:checked={encrypt} />{say.encrypt}</label>
      {#if encrypt}
        <div class="row">
          <Passphrase label={backup.passphrase} bind:value={passphrase} />
          <Passphrase label={say.repeat} bind:value={repeated} />
        </div>
        {#if repeated && passphrase.length < SHORTEST}<Notice tone="warning">{say.short}</Notice>{/if}
      {/if}
      <p class="muted small">{encrypt ? say.encrypted : say.plain}</p>
      <div class="row">
        <button class="primary" disabled={task.busy}>{task.busy ? backup.working : say.button}</button>
      </div>
    </form>
  {/if}
  {#if task.error || counts.error}<Notice tone="error">{task.error || counts.error}</Notice>{/if}
  {#if !IN_MEMORY}<Persistence />{/if}
</section>
