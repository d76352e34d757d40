"""Standing defences and plans. Both are secrets, so every answer here is private."""

from discord.app_commands import Group, autocomplete, command, rename
from discord.ext.commands import Cog

from bot.cogs.options import TARGET, WEAPON, given, suggest
from bot.cogs.router import on
from bot.delivery.context import Context, Interaction
from bot.jobs import suggestions
from bot.jobs.fight import defences, plans
from bot.jobs.fight.plans import spelled_out
from bot.messages import taps
from bot.messages.fight.defences import defence_panel
from bot.messages.fight.plans import plan_form, plan_panel
from bot.store.table import Mode
from rules.model.actions import Move

PLANNER = suggest(suggestions.planners)


async def _plan(interaction: Interaction, move: Move, regardless: bool | None = None) -> None:
    ctx = Context(interaction)
    await ctx.reply_privately(plan_panel(ctx.words, await ctx.write(plans.add, move, regardless)))


class Plans(Cog):
    plan = Group(name="plan", description="…")

    @command()
    @rename(who="as")
    @autocomplete(who=PLANNER)
    async def defence(self, interaction: Interaction, mode: Mode, max_cost: int | None = None, who: str = "") -> None:
        ctx = Context(interaction)
        await ctx.reply_privately(defence_panel(ctx.words, await ctx.write(defences.give, who, mode, max_cost)))

    @plan.command()
    @rename(who="as", from_="from")
    @autocomplete(target=TARGET, weapon=WEAPON, who=PLANNER)
    async def attack(
        self, interaction: Interaction, target: str, weapon: str = "", who: str = "", say: str = "",
        regardless: bool | None = None, modifier: int | None = None, distance: int | None = None,
        aim: int | None = None, arc: int | None = None, from_: int | None = None, knockout: bool = False,
        burst: int | None = None,
    ) -> None:  # fmt: skip
        options = given(
            modifier=modifier, distance=distance, aim=aim, arc=arc, from_=from_, knockout=knockout, burst=burst
        )
        await _plan(interaction, Move("attack", who, target, weapon, say, options), regardless)

    @plan.command()
    @rename(who="as")
    @autocomplete(who=PLANNER)
    async def wait(
        self, interaction: Interaction, who: str = "", rest_of_round: bool = False, regardless: bool | None = None
    ) -> None:
        await _plan(interaction, Move("wait", who, options=given(rest_of_round=rest_of_round)), regardless)

    @plan.command()
    @rename(who="as")
    @autocomplete(who=PLANNER)
    async def act(
        self,
        interaction: Interaction,
        what: str,
        cost: int | None = None,
        who: str = "",
        regardless: bool | None = None,
    ) -> None:
        await _plan(interaction, Move("act", who, say=what, options=given(cost=cost)), regardless)

    @plan.command()
    @rename(who="as")
    @autocomplete(weapon=WEAPON, who=PLANNER)
    async def ready(self, interaction: Interaction, weapon: str = "", who: str = "") -> None:
        await _plan(interaction, Move("ready", who, weapon=weapon))

    @plan.command()
    @rename(who="as")
    @autocomplete(who=PLANNER)
    async def reload(self, interaction: Interaction, who: str = "") -> None:
        await _plan(interaction, Move("reload", who))

    @plan.command()
    @rename(who="as")
    @autocomplete(who=PLANNER)
    async def show(self, interaction: Interaction, who: str = "") -> None:
        ctx = Context(interaction)
        await ctx.reply_privately(plan_panel(ctx.words, await ctx.read(plans.show, who)))

    @plan.command()
    @rename(who="as")
    @autocomplete(who=PLANNER)
    async def clear(self, interaction: Interaction, who: str = "") -> None:
        ctx = Context(interaction)
        await ctx.reply_privately(plan_panel(ctx.words, await ctx.write(plans.clear, who)))


@on(taps.Defence)
async def _defence(ctx: Context, tap: taps.Defence) -> None:
    who, _, _ = await ctx.read(spelled_out, tap.fight, tap.who)
    if tap.mode:
        shown = await ctx.write(defences.give, who, tap.mode, tap.max_cost, tap.fight)
    else:
        shown = await ctx.read(defences.show, who, tap.fight)
    await ctx.reply_privately(defence_panel(ctx.words, shown, tap.page))


@on(taps.Plan)
async def _plan_tap(ctx: Context, tap: taps.Plan) -> None:
    fight = tap.fight
    who, target, weapon = await ctx.read(spelled_out, fight, tap.who, tap.target, tap.weapon)
    match tap.what:
        case "show":
            shown = await ctx.read(plans.show, who, fight)
        case "attack":
            shown = await ctx.write(plans.add, Move("attack", who, target, weapon), None, fight)
        case "spread":
            shown = await ctx.write(plans.spread, fight)
        case "wait":
            shown = await ctx.write(plans.add, Move("wait", who), None, fight)
        case "act":
            if not (form := ctx.form):
                return await ctx.open_form(plan_form(ctx.words, tap))
            shown = await ctx.write(plans.add, Move("act", who, say=form["say"]), None, fight)
        case "clear":
            shown = await ctx.write(plans.clear, who, fight)
        case "go-on":
            shown = await ctx.write(plans.go_on, who, fight)
        case "regardless" | "careful":
            shown = await ctx.write(plans.set_regardless, who, tap.what == "regardless", fight)
    return await ctx.reply_privately(plan_panel(ctx.words, shown, tap))
