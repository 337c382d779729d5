//! The table has the felt and the rail, and under them the dice, the log and the shooter.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Line, Span};

use super::{advice, own_dice, picker, prompt, rail};
use crate::app::table::{Prompt, Spot, TableAction, TableScreen};
use crate::app::{Action, Seat};
use crate::describe::bet::Explanation;
use crate::describe::roll::{number, stickman};
use crate::engine::{Bet, Money};
use crate::player::Wager;
use crate::text::capitalised;
use crate::tui::area::{last_row, middle_cell, row, skip_columns, skip_rows};
use crate::tui::fit::{fit_signed, fit_text, wrapped};
use crate::tui::motion::Stage;
use crate::tui::surface::{RollPhase, Status, Surface};
use crate::tui::theme::Theme;
use crate::tui::widgets::chip::Disc;
use crate::tui::widgets::dice::{DieSize, draw_dice};
use crate::tui::widgets::felt::{Felt, FeltPlan};
use crate::tui::widgets::rolls::{draw_next_pays, draw_shooter, headline};

const MAX_SHOOTER_WIDTH: u16 = 36;

struct Areas {
    felt: Rect,
    rail: Rect,
    next_pays: Rect,
    /// The tray holds the dice, the stickman's call and the log.
    tray: Rect,
    shooter: Rect,
    explanation: Rect,
}

impl Areas {
    fn new(body: Rect) -> Self {
        let lower_height = ((body.height + 1) / 4).clamp(6, 15);
        let heights = [Fill(1), Length(1), Length(2), Length(lower_height - 2), Length(1)];
        let [felt, rail, next_pays, lower, explanation] = Layout::vertical(heights).areas(body);
        let shooter = Length((body.width / 4).min(MAX_SHOOTER_WIDTH));
        let [tray, shooter] = Layout::horizontal([Fill(1), shooter]).spacing(1).areas(lower);
        let explanation = explanation.inner(Margin::new(1, 0));
        Self { felt, rail, next_pays: skip_columns(next_pays, 1), tray, shooter, explanation }
    }
}

/// A lesson or a strategy adds this to the felt.
#[derive(Clone, Copy, Default)]
pub(crate) struct Guide<'a> {
    /// If given, every other spot is dimmed.
    pub(crate) lit: Option<&'a [Spot]>,
    /// These bets are shown where they should go.
    pub(crate) ghosts: &'a [(Bet, Money)],
    /// A learner has not yet met the words of the sign, or of the stickman's call.
    pub(crate) hides_sign: bool,
    pub(crate) hides_call: bool,
}

pub(super) fn draw(screen: &TableScreen, body: Rect, surface: &mut Surface) -> Status {
    let theme = surface.theme;
    let areas = Areas::new(body);
    let seat = &screen.seat;
    draw_felt(screen, Guide::default(), &areas, surface);
    draw_next_pays(seat.table(), areas.next_pays, theme, surface.buffer);
    draw_tray(seat, areas.tray, surface);
    draw_shooter(seat, areas.shooter, theme, surface.buffer);
    if seat.player.sitting.on_own_dice {
        let used = 3 + u16::from(body.width < rail::COST_ON_RAIL);
        let free = skip_rows(areas.shooter, used).inner(Margin::new(1, 0));
        own_dice::draw_statistics(seat.player.record.own_dice, free, surface);
    }
    if body.width < rail::COST_ON_RAIL {
        let place = row(areas.shooter, 3).inner(Margin::new(1, 0));
        surface.put(Span::styled(rail::hourly_cost(seat, place.width), theme.muted), place);
    }
    draw_prompt(screen, body, surface).unwrap_or_else(|| {
        surface.put(explanation(screen, areas.explanation.width, theme), areas.explanation);
        Span::raw(advice::advice(screen))
    })
}

/// Draws the felt, the rail and the dice, and returns the area beside the dice. The caller fills
/// that, and ends with [`draw_prompt`].
pub(crate) fn draw_guided(
    screen: &TableScreen,
    guide: Guide,
    body: Rect,
    surface: &mut Surface,
) -> Rect {
    let areas = Areas::new(body);
    draw_felt(screen, guide, &areas, surface);
    let lower =
        Rect { y: areas.rail.bottom(), height: body.bottom() - areas.rail.bottom(), ..body };
    let Some(rolled) = screen.seat.last_rolled() else {
        return lower;
    };
    let dice_rows = Rect { width: lower.width / 4, height: lower.height - 2, ..lower };
    let width = 2 * DieSize::for_pair_in(dice_rows, surface.theme).columns + 2;
    let [left, free] = Layout::horizontal([Length(width), Fill(1)]).areas(lower);
    if surface.roll_phase != RollPhase::Throwing {
        draw_dice(rolled.roll, Rect { width, ..dice_rows }, surface.theme, surface.buffer);
        surface.on_click(Rect { width, ..dice_rows }, Action::Table(TableAction::Roll));
        let total = capitalised(number(rolled.roll.total()));
        let call = if guide.hides_call { total } else { stickman(rolled) };
        let call = call_and_net(&call, rolled.net(), left.width - 2, surface.theme);
        let under = Rect { y: dice_rows.bottom(), height: 2, ..left };
        surface.put_lines(call.into_iter().map(Line::centered), under);
    }
    free
}

/// Takes two rows. With a net to show, the call has only the first, and may lose its last words.
fn call_and_net(call: &str, net: Money, width: u16, theme: &Theme) -> Vec<Line<'static>> {
    if net.is_zero() {
        return wrapped(call, width, theme.title());
    }
    let first_words = call.rsplit_once(',').map_or(call, |(first, _)| first);
    vec![
        Line::styled(fit_text(width, &[call, first_words]), theme.title()),
        Line::styled(fit_signed(width, net), theme.bold(theme.of_net(net))),
    ]
}

/// Draws the command line or the picker, if one is open, and returns its status.
pub(crate) fn draw_prompt(
    screen: &TableScreen,
    body: Rect,
    surface: &mut Surface,
) -> Option<Status> {
    let line = last_row(body).inner(Margin::new(1, 0));
    Some(match screen.prompt.as_ref()? {
        Prompt::Command => prompt::draw_command(screen, line, surface),
        Prompt::Moving(from) => prompt::moving(screen, *from, surface.theme),
        Prompt::Roll { first, .. } => own_dice::draw_prompt(screen, *first, line, surface),
        Prompt::Picker(list) => picker::draw(screen, list, body, surface),
    })
}

fn draw_felt(screen: &TableScreen, guide: Guide, areas: &Areas, surface: &mut Surface) {
    let table = screen.seat.table();
    let plan = FeltPlan::new(areas.felt, table.rules());
    let mut ghosts = guide.ghosts.to_vec();
    for &Wager { bet, stake, .. } in &screen.seat.player.repeat.waiting {
        // Waiting come odds have no number yet to be shown on.
        if bet.flat().is_none_or(|flat| !flat.has_travelled()) {
            ghosts.push((bet.origin(), stake));
        }
    }
    let felt = Felt {
        marks: &screen.marks,
        is_settling: surface.roll_phase == RollPhase::Settling,
        selected: Some(screen.selected),
        lit: guide.lit,
        ghosts: &ghosts,
        orders: screen.seat.player.orders,
        ..Felt::plain(&plan, table, surface.theme)
    };
    surface.put(felt, areas.felt);
    rail::draw(screen, guide.hides_sign, areas.rail, surface);
    for (spot, target) in plan.targets() {
        surface.on_click(target, Action::Table(TableAction::Click(spot)));
    }
    surface.drawn.stage = Some(stage(&plan, surface));
    surface.drawn.plan = Some(plan);
}

fn stage(plan: &FeltPlan, surface: &Surface) -> Stage {
    let chips_of = |bet| plan.placement_of(Spot::Bet(bet)).map_or(plan.cloth, |place| place.chips);
    // The dice stop across the come and the field, clear of the chips there.
    let bands = chips_of(Bet::Come).union(chips_of(Bet::Field));
    let landing = Rect { x: plan.cloth.x + 4, width: bands.x - plan.cloth.x - 4, ..bands };
    let points = plan.numerals.iter().map(|&(number, _)| Some(number)).chain([None]);
    Stage {
        cloth: plan.cloth,
        landing: Rect { height: landing.height.max(3), ..landing },
        spots: plan.placements.iter().map(|place| (place.spot, middle_cell(place.chips))).collect(),
        pucks: points.map(|point| (point, plan.puck(point))).collect(),
        has_round_chips: Disc::fits(chips_of(Bet::Odds), surface.theme),
        has_round_puck: plan.has_round_puck() && surface.theme.has_blocks(),
    }
}

fn draw_tray(seat: &Seat, area: Rect, surface: &mut Surface) {
    let theme = surface.theme;
    let size = DieSize::for_pair_in(Rect { width: area.width / 3, ..area }, theme);
    let [dice, words] = Layout::horizontal([Length(2 * size.columns + 1), Fill(1)]).areas(area);
    surface.on_click(dice, Action::Table(TableAction::Roll));
    match seat.player.last_roll {
        _ if surface.roll_phase == RollPhase::Throwing => {}
        Some(roll) => draw_dice(roll, dice, theme, surface.buffer),
        None => surface.put(Line::styled("[ Throw ]", theme.muted).centered(), row(dice, 1)),
    }
    let line = match seat.last_rolled() {
        Some(rolled) => headline(rolled, seat.big_win, words.width, theme),
        None if seat.table().point().is_none() => {
            Line::styled("Coming out: place your bets", theme.value())
        }
        None => Line::default(),
    };
    surface.put(line, row(words, 0));
    surface.put_log(&seat.log, skip_rows(words, 1));
}

/// Explains the selected bet at its stake, or else at what the chip would bet.
pub(super) fn explanation(screen: &TableScreen, width: u16, theme: &Theme) -> Line<'static> {
    let table = screen.seat.table();
    let expected = &screen.seat.expected_values;
    let stakes = screen.selected.stakes(table);
    let explanation = if screen.selected == Spot::Hops && stakes.len() != 1 {
        Explanation::of_hops(table, expected)
    } else if stakes.is_empty() {
        let bet = screen.selected.takes_chips_on(table);
        Explanation::of(table, expected, &[(bet, table.payouts(bet).in_chips(screen.chip))])
    } else {
        Explanation::of(table, expected, &stakes)
    };
    let name = Span::styled(format!("{}: ", explanation.name), theme.value());
    let rest = fit_text(width - name.width() as u16, &explanation.wordings());
    Line::from(vec![name, Span::styled(rest, theme.text)])
}
